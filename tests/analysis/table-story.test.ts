import { describe, expect, test } from "vitest";
import { chartSvg } from "@/lib/charts/picture/svg";
import { resultOf } from "@/lib/analysis/results";
import { coalitionsChart } from "@/lib/analysis/table/coalitions-chart";
import { flowsOf } from "@/lib/analysis/measures/help-and-harm";
import { knownTo } from "@/lib/analysis/measures/known";
import { helpAndHarmChart } from "@/lib/analysis/table/help-and-harm-chart";
import { tableStory } from "@/lib/analysis/table/table-story";
import type { BarChart } from "@/lib/charts/bars/chart";
import type { MatrixChart } from "@/lib/charts/matrix/chart";
import type { PathsChart } from "@/lib/charts/paths/chart";
import type { TimelineChart } from "@/lib/charts/timeline/chart";
import type { Game } from "@/lib/engine/game";
import type { TableRecord } from "@/lib/engine/report/report";
import type { Bookmark } from "@/lib/tables/bookmark";
import { deal, type Table } from "../games/promotion/table";
import { END, workedGame } from "../games/promotion/worked-game";
import { alliance, known, votes } from "./made-up-games";
import { promotion } from "../games/promotion/standard";

const storyOf = (record: TableRecord, bookmarks: Bookmark[] = []) =>
  tableStory(promotion as Game, record, bookmarks);
const chartOf = (id: string, record: TableRecord) =>
  storyOf(record).charts.find((chart) => chart.id === id)!;
const stopped = (table: Table) => ({ ...table.record(), stopped: true });
const texts = ({ cells }: MatrixChart) => cells.map((row) => row.map((cell) => cell?.text ?? null));
const marksOf = (record: TableRecord, bookmarks: Bookmark[] = []) =>
  storyOf(record, bookmarks).charts[0]!.marks!.map(({ when, text }) => `${when}: ${text}`);

describe("in the worked game", () => {
  const record = workedGame().record();

  test("the road up has a point for each change of a seat's counts", () => {
    const { paths } = chartOf("road-up", record) as PathsChart;
    expect(paths.map(({ points }) => points.map((at) => at.join("/")).join(" "))).toEqual([
      "3/3 3/4 2/4 3/4",
      "2/2 3/2 4/2",
      "2/2 3/2",
      "1/1 1/2",
    ]);
  });

  test("each seat's points are put down to their sources", () => {
    const { series, summary } = chartOf("points-by-source", record) as BarChart;
    expect(series.map(({ label, values }) => [label, ...values])).toEqual([
      ["Own card", 1, 1, null, null],
      ["Others’ votes", 1, null, 1, 1],
      ["A partner", null, 1, null, null],
      ["Dice", null, null, null, null],
      ["Others’ attacks", -1, null, null, null],
    ]);
    expect(summary).toContain("4 of the 6 points gained. Attacks took 1 of the 1 point lost.");
  });

  test("the matrix counts help and harm from each seat to each other", () => {
    const chart = chartOf("help-and-harm", record) as MatrixChart;
    expect(texts(chart)).toEqual([
      [null, "+1", "−1", "+1"],
      ["+1 −1", null, "+1", "−1"],
      ["−1", null, null, "+1"],
      ["+1", null, "+1", null],
    ]);
    expect(chart.summary).toBe("The table saw 7 acts of help and 4 of harm.");
  });

  test("each chart's headline states its point", () => {
    const headlines = storyOf(record).charts.map(({ headline }) => headline);
    expect(headlines).toEqual([
      "{1} stood ahead, having led alone for 5 of 5 turns",
      "Nobody was seen to reach the goal in Power or in Status",
      "Most points were given by others, not taken",
      "Help outweighed harm",
    ]);
  });

  test("the votes and promises are listed", () => {
    const { polls, deals } = storyOf(record).relationships;
    expect(polls.map(({ turn }) => turn)).toEqual([1, 3, 4]);
    expect(deals?.promises.map(({ outcome }) => outcome)).toEqual(["kept", "broken"]);
  });
});

describe("a turning point", () => {
  test("is a seat stopped one step short, a lead taken, or an exclusion", () => {
    const table = deal({ 1: ["assign"], 2: ["claim"], 3: ["assign"] }, "3/3 2/2 4/5 0/2")
      .play("assign", { target: 3, ...END })
      .play("claim", END)
      .play("assign", { target: 4, ...END });
    expect(marksOf(table.record())).toEqual([
      "Turn 1: {1's} Assign stopped {3} one point short of the goal.",
      "Turn 3: {3's} Assign put {4} out for a round.",
    ]);
    const race = deal({ 1: ["claim"], 2: ["blame"], 3: ["claim"] })
      .play("claim", END)
      .play("blame", { target: 1, ...END })
      .play("claim", END);
    expect(marksOf(race.record())).toEqual([
      "Turn 1: {1's} Claim put them in the lead, and nobody got ahead until turn 2.",
      "Turn 2: {2's} Blame put them in the lead, and nobody got ahead after that.",
    ]);
  });

  test("has a few words for a slide", () => {
    const table = deal({ 1: ["assign"], 2: ["claim"], 3: ["assign"] }, "3/3 2/2 4/5 0/2")
      .play("assign", { target: 3, ...END })
      .play("claim", END)
      .play("assign", { target: 4, ...END });
    expect(promotion.report.turningPoints!(table.record()).map(({ gist }) => gist)).toEqual([
      "{3} was stopped ({1's} Assign)",
      "{4} sat out ({3's} Assign)",
    ]);
  });

  test("is a card that backfired, when it stopped its own player", () => {
    const table = deal({ 1: ["offsite"] }, "5/4 2/2 2/2 2/2")
      .loadDice(1)
      .play("offsite", END);
    expect(marksOf(table.record())).toEqual([
      "Turn 1: {1's} Offsite backfired one point short of the goal.",
    ]);
  });

  test("ends a lead when two others draw ahead together", () => {
    const table = deal({ 1: ["claim"], 2: ["opportunity"], 3: ["assign"] })
      .play("claim", END)
      .play("opportunity", { target: 3, ...END })
      .play("assign", { target: 1, ...END });
    expect(marksOf(table.record())).toEqual([
      "Turn 1: {1's} Claim put them in the lead, and nobody got ahead until turn 3.",
    ]);
  });

  test("is the winning play, when it broke a tie", () => {
    const table = deal({ 1: ["claim"] }, "4/5 5/4 2/2 2/2").play("claim", END);
    expect(marksOf(table.record())).toEqual(["Turn 1: {1's} Claim won them promotion."]);
  });

  test("is not a leader drawing further ahead", () => {
    expect(marksOf(workedGame().record())).toEqual([]);
  });
});

test("a stopped game's result and chart agree on the lead and the turns, hidden or not", () => {
  const told = (starts: string) => {
    const record = stopped(
      deal({ 1: ["claim"] }, starts)
        .hide(2)
        .play("claim", END),
    );
    return {
      ...resultOf(promotion as Game, record),
      headline: chartOf("power-and-status", record).headline,
    };
  };
  expect(told("2/2 4/3 2/2 2/2")).toEqual({
    stage: "1 turn",
    ending: "Stopped before the end. {2} ahead, 3 points short of the goal",
    headline: "{2} stood ahead, having led alone for 1 of 1 turn",
  });
  expect(told("2/2 4/3 5/2 2/2")).toMatchObject({
    ending: "Stopped before the end. Lead shared, 3 points short of the goal",
    headline: "{2} and {3} shared the lead",
  });
});

describe("until the game is over", () => {
  test("nothing depends on counts that a seat is hiding", () => {
    const played = (roll: number) =>
      deal({ 1: ["offsite"] })
        .hide(1)
        .loadDice(roll)
        .play("offsite", END);
    expect(storyOf(played(1).record())).toEqual(storyOf(played(6).record()));
    const status = (record: TableRecord) =>
      (chartOf("power-and-status", record) as TimelineChart).panels[1]?.series[0]?.values;
    expect(status(played(6).record())).toEqual([2, null]);
    expect(status(stopped(played(6)))).toEqual([2, 3]);
    expect(marksOf(stopped(played(6)))).toHaveLength(1);
  });

  test("anonymous ballots and secret alliances are left out", () => {
    const alliances = [alliance([1, 2], { secret: true })];
    const record = { ...workedGame({ anonymousBallots: true }).record(), alliances };
    const told = (one: TableRecord) => {
      const { charts, relationships } = storyOf(one);
      const coalition = charts.some(({ id }) => id === "coalitions");
      return [relationships.flows.length, relationships.polls[0]?.ballots?.length, coalition];
    };
    expect(told(record)).toEqual([2, undefined, false]);
    expect(told({ ...record, stopped: true })).toEqual([10, 3, true]);
  });
});

describe("a bookmark", () => {
  // Turns 1 and 2 share a time, as if one command had caused both, and so do turns 3 and 4.
  let turn = 0;
  const table = workedGame();
  const [plain, plays] = [table.record(), table.events("card-played")];
  const events = plain.events.map((each) => {
    if (each.event.type === "turn-began") turn++;
    return { ...each, at: Math.ceil(turn / 2) };
  });
  const record = { ...plain, events };
  const cardOf = (turn: number) => {
    const index = events.findIndex(({ event }) => event === plays[turn - 1]);
    const { event, at } = events[index]!;
    const state = events
      .slice(0, index + 1)
      .reduce(
        (then, each) => promotion.evolve(then, each.event),
        promotion.initial(4, plain.options),
      );
    const { text } = promotion.word(promotion.notice(event, state, "public")!);
    return { key: `${index}.0`, gameEvents: index + 1, at, text, note: "", secret: false };
  };
  const steps = (one: TableRecord, ...bookmarks: Bookmark[]) =>
    storyOf(one, bookmarks).charts[0]!.marks!.map(({ step }) => step);

  test("falls in the turn of its own line, though one command spans two", () => {
    expect(steps(record, cardOf(4), cardOf(3), cardOf(1))).toEqual([1, 3, 4]);
  });

  test("that is secret waits for the game to be over", () => {
    const secret = { ...cardOf(4), secret: true };
    expect(steps(record, secret)).toEqual([]);
    expect(steps({ ...record, stopped: true }, secret)).toEqual([4]);
  });

  test("keeps its note as plain text", () => {
    const [chart] = storyOf(record, [{ ...cardOf(2), note: "<b>{9}" }]).charts;
    expect(chartSvg(chart!, { names: [], caption: "" })).toContain("Note: &lt;b&gt;{9}<");
  });
});

describe("coalitions over time", () => {
  test("each is shaded from the turn that it formed to the turn that it ended", () => {
    const alliances = [
      alliance([1, 2], { from: 3, to: 12 }),
      alliance([3, 4], { secret: true, from: 17 }),
    ];
    const chart = coalitionsChart(known({ alliances, turns: 22 }), "Turn")!;
    expect(chart.columns).toEqual(["1–5", "6–10", "11–15", "16–20", "21–22"]);
    expect(chart.moments).toEqual([1, 6, 11, 16, 21]);
    expect(chart.rows).toEqual(["{1} and {2}", "{3} and {4}"]);
    expect(texts(chart)).toEqual([
      ["from 3", "", "to 12", null, null],
      [null, null, null, "from 17", ""],
    ]);
  });

  test("one that is inferred is said to be", () => {
    const chart = coalitionsChart(
      votes(60, (from, to) => from + to === 3),
      "Turn",
    )!;
    expect(chart.rows).toEqual(["{1} and {2}"]);
    expect(chart.summary).toContain("inferred from play, and can be wrong");
  });
});

test("the most help is credited to one person where all of it was theirs", () => {
  const record = stopped(workedGame());
  const all = knownTo("instructor", promotion as Game, record);
  const help = all.interactions.find(({ effect }) => effect === "help")!;
  const interactions = [10, 20].map((event) => ({ ...help, when: { ...help.when, event } }));
  const twice = { ...all, interactions };
  const helped = (handedAt: number) => {
    const occupants = [
      { seat: help.to, name: "Eli", bot: false, since: null },
      { seat: help.to, name: "Fay", bot: false, since: { event: handedAt, turn: 1, at: null } },
    ];
    const { summary } = helpAndHarmChart({ ...record, occupants }, twice, flowsOf(twice));
    return /(\S+) received the most help: 2 acts/.exec(summary)?.[1];
  };
  expect([20, 15, 5].map(helped)).toEqual(
    [":Eli", "", ":Fay"].map((name) => `{${help.to}${name}}`),
  );
});
