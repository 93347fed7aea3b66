import { describe, expect, test } from "vitest";
import { dealStyles, planFor } from "@/lib/engine/bots/bot";
import { playOut } from "@/lib/engine/bots/playout";
import { BotSchedule } from "@/lib/engine/bots/schedule";
import { decide } from "@/lib/engine/decide";
import { Match } from "@/lib/engine/match";
import { seededRandom } from "@/lib/engine/random";
import { seatsUpTo, type Seat } from "@/lib/engine/seat";
import { groundsAgainst } from "@/lib/games/promotion/bots/grounds";
import { speechFor } from "@/lib/games/promotion/bots/speaking";
import type { Card } from "@/lib/games/promotion/deck";
import type { OfferAct } from "@/lib/games/promotion/moves";
import { remarkPhrase } from "@/lib/games/promotion/wording/remarks";
import { gamesWith, SCRIPTS } from "../../bench/bargaining/players";
import { tally } from "../../bench/bargaining/tally";
import { actInput } from "../playthrough";
import { STYLES } from "./plans";
import { against, TRUCE, UP, WORDS } from "./rules/pledges";
import { scramble } from "./scramble";
import { CARDS, promotion } from "./standard";
import { deal, EVEN, type Table } from "./table";

function planOf(table: Table, seat: Seat, style: string, standIns: Seat[] = []) {
  const histories = seatsUpTo(table.seatCount).map((each) => table.notices(each));
  const witnessed = { state: table.state, histories, standIns };
  return planFor(promotion, witnessed, seat, style, seededRandom(1));
}

/** The bot makes its move. */
function moved(table: Table, seat: Seat, style = "cutthroat"): Table {
  return table.send({ type: "move", seat, move: planOf(table, seat, style)!.move });
}

const pointOf = (table: Table, seat: Seat, style: string) =>
  planOf(table, seat, style)?.move.remark?.point;

describe.each(STYLES)("a %s bot", (style) => {
  const MINE: Card[] = ["burden", "burden", "ask", "humor", "blame"];
  const market = (board = EVEN, hand: Card[] = ["challenge"]) => deal({ 1: MINE, 2: hand }, board);
  const BID: Partial<OfferAct> = { give: ["burden"], take: ["challenge"] };
  const breach = (table: Table) =>
    table.promise(1, 2, WORDS).act(2, { type: "mark-promise", promise: 1, kept: false });

  test.each<[string, (table: Table) => Table, Partial<OfferAct>, string?]>([
    ["near-goal", (table) => table, BID, "5/3 2/2 2/2 2/2"],
    ["hiding", (table) => table.hide(1), BID],
    ["ahead", (table) => table, BID, "3/3 2/2 2/2 2/2"],
    ["broke-word", breach, { promise: UP, inReturn: UP }],
    ["just-dealt", (table) => table.promise(1, 2, TRUCE), { promise: UP, inReturn: UP }],
    ["unreadable", (table) => table, { promise: WORDS, take: ["challenge"] }],
    ["nothing-offered", (table) => table, { take: ["challenge"] }],
    ["attacked", (table) => table.play("blame", { target: 2 }), BID, "1/2 3/2 2/2 2/2"],
    ["other-card", (table) => table, BID],
  ])("says no because: %s, whether or not it holds the card", (point, before, terms, board) => {
    for (const hand of [["challenge"], []] as Card[][])
      expect(pointOf(before(market(board, hand)).propose(1, 2, terms), 2, style)).toBe(point);
  });

  test("with a goal of 3, deals with a seat at the start, but not with one a card from winning", () => {
    const answer = (board: string) => {
      const table = deal({ 1: ["challenge"], 2: ["burden"] }, board, { goal: 3 });
      return pointOf(table.offer(1, 2, ["challenge"], ["burden"]), 2, style);
    };
    expect(answer(EVEN)).toBe("agreed");
    expect(answer("3/2 2/2 2/2 2/2")).toBe("near-goal");
    expect(answer("3/1 2/2 2/2 2/2")).toBe("near-goal");
  });

  test("names a price for a vote that is asked for nothing, and the deal can be struck", () => {
    const table = deal({ 1: ["humor"], 2: ["broker"] }).play("humor");
    moved(table.propose(1, 2, { inReturn: UP }), 2, style);
    expect(table.view(1).offers.at(-1)).toMatchObject({
      promise: { kind: "vote-up", card: "humor" },
      inReturn: UP,
      remark: { point: "counter" },
    });
    expect(planOf(table, 2, style)).toMatchObject({ thinkMs: 8000, patient: true });
    expect(table.accept(1).events("promise-made")).toHaveLength(2);
  });

  test("declines the first offer, with a reason, once its counter-offer is declined", () => {
    const table = moved(deal({ 2: ["broker"] }).propose(1, 2, { inReturn: UP }), 2, style);
    moved(table.reply(1, 2, "pass"), 2, style);
    expect(table.events("offer-ended").at(-1)?.remark?.point).toBe("nothing-offered");
  });

  test("holds its ballot when a word is asked for, but not for ever", () => {
    const table = deal({ 1: ["humor"] }).play("humor");
    expect(planOf(table, 2, style)?.thinkMs).toBeLessThan(4000);
    expect(planOf(table.act(1, { type: "lobby" }), 2, style)?.thinkMs).toBe(15_000);
    expect(planOf(table.hide(1, 3, 4), 2, style)?.patient).toBeUndefined();
  });

  test("does not sell a Challenge for a heap of poor cards and a promise", () => {
    const table = deal({ 1: ["burden", "burden", "burden", "burden"], 2: ["challenge"] });
    table.propose(1, 2, { give: table.hand(1), take: ["challenge"], promise: UP });
    expect(moved(table, 2, style).hand(2)).toEqual(["challenge"]);
  });

  test("does not vote a seat over the line on a leaders' vote, whatever it promised", () => {
    const table = deal({ 1: ["outfit"] }, "5/4 2/2 2/2 2/2").promise(2, 1, UP);
    expect(planOf(table.play("outfit"), 2, style)?.move).toMatchObject({
      choice: { vote: "down" },
    });
  });

  test.each<[string, (table: Table) => Table]>([
    ["threat-attack", (table) => table.play("blame", { target: 2, keepOpen: false })],
    ["thanks-named", (table) => table.play("opportunity", { target: 2, keepOpen: false })],
  ])("remarks on what is done to it: %s", (point, play) => {
    const table = deal({ 1: ["blame", "opportunity"] }, "2/2 2/2 2/2 2/2");
    table.state = { ...table.state, first: 2 };
    expect(pointOf(play(table), 2, style)).toBe(point);
    expect(planOf(moved(table, 2, style), 2, style)).toBeNull();
    expect(table.lines("public").at(-1)).toMatch(/^P2 said to P1: “.+”$/);
  });
});

test("a bot with any honour does not sell one vote both ways", () => {
  const table = deal({ 2: ["humor"] }).promise(2, 3, UP);
  table.propose(1, 2, { promise: UP, inReturn: against(3) });
  expect(pointOf(table, 2, "cooperative")).not.toBe("agreed");
  expect(pointOf(table, 2, "cutthroat")).toBe("agreed");
});

test("a bot's answer is in its own style, and only its two sides are told", () => {
  const asked = () => deal({ 1: ["burden"] }, "3/3 2/2 2/2 2/2").offer(1, 2, ["burden"], ["claim"]);
  const table = moved(asked(), 2, "cutthroat");
  expect(table.lines(1).at(-1)).toBe("P2 declined P1’s offer. “Not while you’re ahead.”");
  expect(table.lines(3)).toEqual(asked().lines(3));
  expect(new Set(STYLES.map((style) => moved(asked(), 2, style).lines(1).at(-1))).size).toBe(3);
});

test("a stand-in says that it cannot deal", () => {
  const table = deal({ 1: ["claim"] }).offer(1, 2, ["claim"]);
  expect(planOf(table, 2, "cooperative", [2])?.move).toMatchObject({
    choice: { type: "pass" },
    remark: { point: "standing-in" },
  });
});

test("a remark uses the deck's own words", () => {
  const cards = {
    ...CARDS,
    blame: { ...CARDS.blame, title: "Write-up $& TRACK" },
    words: { power: "Budget", status: "Standing" },
  };
  expect(remarkPhrase({ point: "threat-attack", voice: "blunt", card: "blame" }, cards)).toBe(
    "You’ll regret that Write-up $& TRACK.",
  );
  expect(remarkPhrase({ point: "threat-leader", voice: "blunt", track: "power" }, cards)).toMatch(
    /^One Budget short/,
  );
});

test("a stream of offers does not put off a bot's Challenge", () => {
  const match = new Match(promotion, 4, promotion.options.parse({}));
  const table = deal({ 1: ["claim"], 2: ["challenge"] }, "4/5 2/2 2/2 2/2").announce("claim");
  for (const { event } of table.record().events) match.apply(event);
  const random = seededRandom(1);
  const schedule = new BotSchedule(promotion, match, random);
  const due = (now: number) =>
    schedule.turns([null, "cutthroat", null, null], now).find(({ body }) => body.type === "move");
  const first = due(0);
  expect(first?.body).toMatchObject({ move: { choice: { type: "challenge" } } });
  for (let now = 500; now <= 2500; now += 500) {
    const offer = actInput(1, { type: "offer", to: 2, give: [], take: [], promise: TRUCE });
    const decided = decide(promotion, match.state, offer, random);
    if (!decided.ok) throw new Error(decided.reason);
    for (const event of decided.value) match.apply(event);
    expect(due(now)).toEqual(first);
  }
});

describe("in simulated games", () => {
  const ordinary = gamesWith(SCRIPTS.ordinary, 5, 8, 1);

  test("every offer is answered, none with a bare no, and many with a counter-offer", () => {
    const { offers, accepted, countered, bare, unanswered } = tally(ordinary);
    expect({ bare, unanswered }).toEqual({ bare: 0, unanswered: 0 });
    expect(Math.min(accepted, countered)).toBeGreaterThan(offers / 10);
  });

  test("with a goal of 3, a quarter of offers or more get a yes or a counter-offer", () => {
    const { offers, accepted, countered } = tally(gamesWith(SCRIPTS.ordinary, 5, 20, 1, 3));
    expect(accepted + countered).toBeGreaterThan(offers / 4);
  });

  test("bots thank and threaten, in one turn of three at most", () => {
    const { turns, spoken } = tally(ordinary);
    expect(spoken).toBeGreaterThan(turns / 10);
    expect(spoken).toBeLessThanOrEqual(turns / 3);
  });

  test("an exploiting player gets nothing for nothing, and under a card a game", () => {
    const { offers, free, cardsGained } = tally(gamesWith(SCRIPTS.exploiting, 5, 8, 1));
    expect(offers).toBeGreaterThan(1000);
    expect(free).toBe(0);
    expect(cardsGained).toBeLessThan(8);
  });

  test.each([false, true])(
    "what a bot says is the same with other hands, and without its private history (anonymous ballots: %s)",
    (anonymousBallots) => {
      const random = seededRandom(3);
      const options = promotion.options.parse({ anonymousBallots });
      const points = new Set<string>();
      for (let number = 1; number <= 8; number++) {
        const styles = dealStyles(promotion, "mixed", 5, random);
        const match = new Match(promotion, 5, options);
        const publicHistory: (typeof match.histories)[number] = [];
        /** The bot's seat, in a game that looks the same to the listener and has other secrets. */
        const otherwise = (seat: Seat, listener: Seat | "public") => ({
          ...{ seat, prompts: [], allies: [], standIn: false, random, history: publicHistory },
          view: promotion.view(scramble(match.state, listener, random), seat),
        });
        for (const { event } of playOut(promotion, { number, options, styles, random }).events) {
          if (event.type === "offer-ended" && event.remark) {
            const { offer, remark } = event;
            const said = groundsAgainst(otherwise(offer.to, offer.from), offer, CARDS);
            expect({ ...said, voice: remark.voice }).toEqual(remark);
            points.add(remark.point);
          } else if (event.type === "remark-made" && !event.aside) {
            const { seat, to, remark } = event;
            const speech = speechFor(otherwise(seat, "public"), CARDS);
            expect({ to: speech?.to, ...speech?.said, voice: remark.voice }).toEqual({
              to,
              ...remark,
            });
            points.add(remark.point);
          }
          match.apply(event);
          const notice = promotion.notice(event, match.state, "public");
          if (notice) publicHistory.push(notice);
        }
      }
      expect(points.size).toBeGreaterThan(8);
    },
  );
});
