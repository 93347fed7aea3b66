import { describe, expect, test } from "vitest";
import type { TimelineChart } from "@/lib/charts/timeline/chart";
import type { RecordedEvent, TableRecord } from "@/lib/engine/report/report";
import type { By } from "@/lib/engine/seat";
import type { Card } from "@/lib/games/promotion/deck";
import type { Event } from "@/lib/games/promotion/events";
import type { Promotion } from "@/lib/games/promotion/types";
import { Table } from "./table";
import { promotion } from "./standard";

const END = { keepOpen: false };

/** Seats 1 and 2 are people, and the rest bots. The clock ticks once a command. */
class RecordedTable extends Table {
  private readonly recorded: RecordedEvent<Event>[] = [];
  private cause: By = "instructor";
  private now = 0;

  override send(input: Parameters<Table["send"]>[0]): this {
    this.now++;
    if (input.type === "move") this.cause = input.seat <= 2 ? "person" : "bot";
    else this.cause = input.type === "expire" ? "timeout" : "instructor";
    return super.send(input);
  }

  override given(...events: Event[]): this {
    this.recorded.push(...events.map((event) => ({ event, by: this.cause, at: this.now })));
    return super.given(...events);
  }

  override record(): TableRecord<Promotion> {
    const { state, recorded } = this;
    const participants = state.players.map(() => "someone");
    return {
      number: 1,
      options: state.options,
      participants,
      events: [...recorded],
      state,
      alliances: [],
    };
  }

  /** One line a row, with a dot for what does not apply. */
  rows(file: string): string[] {
    const { columns, rows } = promotion.report.datasets.find((each) => each.file === file)!;
    const show = (cell: unknown) => (typeof cell === "boolean" ? Number(cell) : (cell ?? "."));
    return rows(this.record()).map((row) =>
      Object.keys(columns)
        .map((column) => show(row[column]))
        .join(" "),
    );
  }

  get chart(): TimelineChart {
    return promotion.report.charts(this.record())[0] as TimelineChart;
  }
}

function start(hands: Card[][], board: string) {
  const counts = board
    .split(" ")
    .map((seat) => ({ power: parseInt(seat), status: parseInt(seat.slice(2)) }));
  return new RecordedTable(promotion, 4).given(
    { type: "game-started", first: 1, hands, counts },
    { type: "turn-began", seat: 1, skipped: false },
    { type: "question-asked", kind: "turn", seats: [1], passing: [] },
  );
}

describe("a game worked out by hand", () => {
  const table = start(
    [
      ["humor", "ask", "burden", "gossip"],
      ["blame", "challenge", "collaborate"],
      ["escalate", "claim", "collaborate"],
      ["compete", "challenge", "escalate", "collaborate"],
    ],
    "2/2 2/2 0/2 2/2",
  );
  // 1: a trade of two for one, then Humor: a bot's Up, a person's Up, and a timeout. +1 Status.
  table.offer(1, 3, ["ask", "burden"], ["claim"]).accept(3).play("humor", END);
  table.answer(3, { type: "vote", vote: "up" }).answer(2, { type: "vote", vote: "up" }).timeOut();
  // 2: Blame on seat 3, challenged and reinstated. Seat 3 has no Power, so it sits out turns 3 to 6.
  table
    .announce("blame", { target: 3, ...END })
    .challenge(4)
    .challenge(2);
  // 3 is skipped. 4: Compete against seat 1 is tied, then lost.
  const { random } = table;
  table.loadDice(3, 3, 2, 5).play("compete", { target: 1, ...END }).random = random;
  // 5: Gossip about seat 4, which seat 2 joins. 6: seat 2 runs out of time.
  table
    .play("gossip", { partner: 2, target: 4, ...END })
    .join(2, "collaborate")
    .timeOut();
  // 7: seat 3's Escalate is countered. 8: seat 1 gives a card away, and nobody joins seat 4.
  table.play("escalate", { target: 4, ...END }).answer(4, { type: "counter" });
  table.offer(1, 4, ["claim"]).accept(4).play("collaborate", END).closeWindow();

  test("plays has a row a slot, by whoever chose the card and not whoever closed the turn", () => {
    expect(table.rows("plays.csv")).toEqual([
      "1 1 humor . . 0 0 2 0 . . . . person humor gossip claim",
      "2 2 blame 3 . 2 0 . . . . . . person blame challenge collaborate collaborate",
      "3 3 skipped . . . . . . . . . . . .",
      "4 4 compete 1 . 0 0 . . 2 5 . . bot compete escalate collaborate outside-offer assign",
      "5 1 gossip 4 2 0 0 . . . . 1 . person gossip claim burden",
      "6 2 pass . . . . . . . . . . timeout collaborate outside-offer collaborate",
      "7 3 escalate 4 . 0 0 . . . . . 1 bot escalate collaborate ask burden broker",
      "8 4 collaborate . . 0 0 . . . . 0 . bot collaborate outside-offer assign compete escalate claim",
    ]);
  });

  test("standings has every seat at the start and after each slot", () => {
    const rows = table.rows("standings.csv");
    expect(rows).toHaveLength(9 * 4);
    expect(rows.filter((row) => row.split(" ")[1] === "3")).toEqual([
      "0 3 0 2 0 0 3 8",
      "1 3 0 2 0 0 4 8",
      "2 3 0 2 1 0 4 8",
      "3 3 0 2 1 0 4 8",
      "4 3 0 2 1 0 4 8",
      "5 3 0 2 1 0 4 8",
      "6 3 0 2 0 0 4 8",
      "7 3 0 1 0 0 4 9",
      "8 3 0 1 0 0 4 9",
    ]);
    expect(rows.slice(-4)).toEqual([
      "8 1 3 4 0 0 1 3",
      "8 2 3 2 0 0 3 5",
      "8 3 0 1 0 0 4 9",
      "8 4 1 0 0 0 5 9",
    ]);
  });

  test("each ballot is by its own voter, and a timeout casts none", () => {
    expect(table.rows("votes.csv")).toEqual(["1 2 up person", "1 3 up bot"]);
  });

  test("each card that moved is by the side that gave it", () => {
    expect(table.rows("trades.csv")).toEqual([
      "1 1 1 3 ask person",
      "1 1 1 3 burden person",
      "1 1 3 1 claim bot",
      "8 2 1 4 claim person",
    ]);
  });

  test("the chart has a line a seat in each panel, the goal, and the exclusion", () => {
    const { panels, shaded, summary } = table.chart;
    const lines = panels.map(({ title, goal, series }) => [
      title,
      goal?.value,
      ...series.map(({ values }) => values.join("")),
    ]);
    expect(lines).toEqual([
      ["Power", 5, "222233333", "223333333", "000000000", "222211111"],
      ["Status", 5, "233334444", "222222222", "222222211", "222221100"],
    ]);
    expect(shaded?.spans).toEqual([{ seat: 3, from: 2, to: 6 }]);
    expect(summary).toBe(
      "After 8 turns, {1} stood nearest to promotion, with 3 Power and 4 Status.",
    );
  });
});

test("a blocked card was neither joined nor not joined", () => {
  const table = start([["collaborate"], ["challenge"], [], []], "2/2 2/2 2/2 2/2");
  table.announce("collaborate", END).challenge(2).closeWindow();
  expect(table.rows("plays.csv")).toEqual([
    "1 1 collaborate . . 1 1 . . . . . . person collaborate",
  ]);
});

test("the partner in a Collaborate is the seat that joined it", () => {
  const table = start([["collaborate"], [], ["collaborate"], []], "2/2 2/2 2/2 2/2");
  table.hide(1).play("collaborate", END).join(3, "collaborate").closeWindow();
  expect(table.rows("plays.csv")).toEqual([
    "1 1 collaborate . 3 0 0 . . . . 1 . person collaborate",
  ]);
  expect(table.rows("standings.csv")[4]).toBe("1 1 3 2 0 1 0 5");
});

test("a ballot stays out of the export while it is sealed", () => {
  const table = start([["humor"], [], [], []], "2/2 2/2 2/2 2/2")
    .play("humor")
    .vote("up down");
  expect([table.rows("votes.csv"), table.rows("plays.csv")]).toEqual([
    [],
    ["1 1 humor . . 0 0 . . . . . . person humor"],
  ]);
  expect(table.vote("down").rows("votes.csv")).toHaveLength(3);
});

test("an exclusion that is still running is shaded to the end of the chart", () => {
  const table = start([["assign"], [], [], []], "2/2 2/2 2/2 0/2");
  table.play("assign", { target: 4, ...END }).endTurns();
  expect(table.chart.shaded?.spans).toEqual([{ seat: 4, from: 1, to: 2 }]);
});

describe("the chart's summary is true of its table", () => {
  const at = (board: string) => start([["opportunity"], [], [], []], board);
  const bell = (board: string) => at(board).send({ type: "last-round" }).endTurns(4);

  test.each([
    ["No turn has been finished yet.", () => new RecordedTable(promotion, 4)],
    ["No turn has been finished yet.", () => at("3/3 2/2 2/2 2/2")],
    ["After 1 turn, everyone stood level.", () => at("2/2 2/2 2/2 2/2").endTurns()],
    [
      "After 1 turn, {1}, {2} and {4} stood nearest to promotion.",
      () => at("3/2 2/3 2/2 4/1").endTurns(),
    ],
    [
      "{2} won promotion on turn 1, with 5 Power and 6 Status.",
      () => at("2/2 4/6 2/2 2/2").play("opportunity", { target: 2 }),
    ],
    [
      "{1} and {2} won promotion on turn 1.",
      () => at("4/5 4/5 2/2 2/2").play("opportunity", { target: 2 }),
    ],
    [
      "After 4 turns, {4} finished ahead at the bell, with 3 Power and 3 Status. A tie with {2} was broken by the weaker count, 3 to 2.",
      () => bell("2/2 4/2 2/2 3/3"),
    ],
    ["After 4 turns, {1} and {4} tied for first at the bell.", () => bell("3/3 2/2 2/2 3/3")],
    ["After 4 turns, everyone finished level at the bell.", () => bell("2/2 2/2 2/2 2/2")],
  ])("%s", (summary, table) => expect(table().chart.summary).toBe(summary));
});

describe("promises", () => {
  const table = start([["humor"], [], [], []], "2/2 2/2 2/2 2/2");
  const [up, truce] = [{ kind: "vote-up" }, { kind: "leave-alone" }] as const;
  table
    .act(1, { type: "offer", to: 3, give: [], take: [], promise: truce, inReturn: up })
    .accept(3);
  table.promise(2, 1, up).promise(4, 1, up).promise(4, 1, { kind: "words" });
  table.promise(1, 2, { kind: "vote-against", seat: 4 });
  // A bot breaks its word, a person keeps theirs, and the timeout that closes the vote excuses one.
  table.play("humor", END).answer(3, { type: "vote", vote: "down" }).vote("up").timeOut();
  table.act(1, { type: "mark-promise", promise: 5, kept: false }).endTurns(4);

  test("each is by whoever gave it and whoever decided it, not whoever closed the question", () => {
    expect(table.rows("promises.csv")).toEqual([
      "1 1 3 leave-alone kept . 5 round person person 68 0",
      "1 3 1 vote-up broken . 1 answer bot bot 35 0",
      "1 2 1 vote-up kept . 1 answer person person 36 0",
      "1 4 1 vote-up untested . 1 timeout bot timeout 37 0",
      "1 4 1 words broken . 2 receiver bot person 43 0",
      "1 1 2 vote-against untested 4 . . person . . .",
    ]);
  });

  test("a deal with no cards takes no number among the trades", () => {
    const traded = start([["ask"], [], [], []], "2/2 2/2 2/2 2/2").promise(1, 2, up);
    expect(traded.offer(1, 2, ["ask"]).accept(2).rows("trades.csv")).toEqual([
      "1 1 1 2 ask person",
    ]);
  });
});
