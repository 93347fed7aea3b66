import { describe, expect, test } from "vitest";
import { seededRandom } from "@/lib/engine/random";
import { deckFor, isLastCover } from "@/lib/games/office-gossip/cards";
import { officeGossip } from "@/lib/games/office-gossip/game";
import { TestTable } from "../table";
import { GOSSIP, GossipTable } from "./table";

const SLANDER = { [GOSSIP]: "slander" } as const;
const scapegoat = (table: GossipTable) => table.events("scapegoat-picked").at(-1);

/** What comes of the same moment under forty different draws. */
function outcomes<Value>(run: (table: GossipTable) => Value): Set<Value> {
  return new Set(
    Array.from({ length: 40 }, (_, seed) => {
      const table = new GossipTable();
      table.random = seededRandom(seed);
      return run(table);
    }),
  );
}

describe("the deal", () => {
  test("seven seats get the printed decks", () => {
    const [quiet, slander] = ["no-comment", "slander"];
    expect(deckFor("gossip", 7)).toEqual([quiet, quiet, quiet, slander, slander, slander, slander]);
    expect(deckFor("manager", 7)).toEqual([quiet, quiet, quiet, quiet, 1, 2, 3]);
  });

  test("any seat may be the gossip", () => {
    const gossips = outcomes(({ random }) => {
      const table = new TestTable(officeGossip, 5);
      table.random = random;
      return table.send({ type: "begin" }).state.gossip;
    });
    expect(gossips).toEqual(new Set([1, 2, 3, 4, 5]));
  });

  test("the first round begins when all have read their roles", () => {
    const table = new TestTable(officeGossip, 5).send({ type: "begin" });
    for (const seat of [1, 2, 3, 4]) table.answer(seat, { type: "ready" });
    expect(table.awaited("briefing")).toEqual([5]);
    expect(table.answer(5, { type: "ready" }).awaited("whisper")).toEqual([1, 2, 3, 4, 5]);
  });
});

describe("whispers", () => {
  test("talk is closed until the last card is down", () => {
    const table = new GossipTable().answer(2, { type: "whisper", card: 1 });
    expect(officeGossip.talk(table.state, 2).open).toBe(false);
    expect(officeGossip.talk(table.whisper().state, 2).open).toBe(true);
  });

  test("private messages follow the option, and are off by default", () => {
    expect(officeGossip.talk(new GossipTable().state, 2).inPrivate).toBe(false);
    const { state } = new GossipTable(5, { privateMessages: true });
    expect(officeGossip.talk(state, 2).inPrivate).toBe(true);
  });

  test("a played card never returns, and a manager has no Slander", () => {
    const table = new GossipTable().round(3, { 2: 2 });
    for (const card of [2, "slander"] as const) {
      expect(() => table.answer(2, { type: "whisper", card })).toThrow("not one of your choices");
    }
  });

  test("a timeout plays a random card", () => {
    const cards = outcomes((table) => table.timeOut().events("card-whispered")[1]?.card);
    expect(cards).toEqual(new Set(["no-comment", 1, 2]));
  });

  test("only the gossip's last No Comment calls for a warning", () => {
    expect(isLastCover("gossip", ["no-comment", "slander"], "no-comment")).toBe(true);
    expect(isLastCover("gossip", ["no-comment", "slander"], "slander")).toBe(false);
    expect(isLastCover("gossip", ["no-comment", "no-comment"], "no-comment")).toBe(false);
    expect(isLastCover("manager", ["no-comment", 1], "no-comment")).toBe(false);
  });
});

describe("pointing", () => {
  test("half of the hands are not a majority", () => {
    const table = new GossipTable(6).whisper().point(2, 1, 2, 3);
    expect(table.lock()).toBeUndefined();
    expect(table.point(2, 4).lock()?.ms).toBe(3000);
  });

  test("a majority that holds picks the scapegoat, even with timers off", () => {
    const table = new GossipTable().whisper().point(2, 4, 2, 3);
    const [lock, ...others] = officeGossip.timers(table.state, "off");
    expect(others).toEqual([]);
    table.send({ type: "expire", timer: lock!.id });
    expect(table.lines("public")).toContain(
      "P2 became the scapegoat, with 3 of 5 pointing: P4, P2 and P3.",
    );
  });

  test("a majority that breaks must hold afresh; one that grows need not", () => {
    const table = new GossipTable().whisper().point(2, 1, 2, 3);
    const first = table.lock()!.id;
    expect(table.point(2, 4).point(null, 1).lock()?.id).toBe(first);
    expect(table.point(5, 4).lock()).toBeUndefined();
    expect(table.point(2, 5).lock()?.id).not.toBe(first);
    expect(() => table.send({ type: "expire", timer: first })).toThrow("no longer running");
  });

  test("a seat that has pointed may change, but is not waited for", () => {
    const table = new GossipTable().whisper().point(2, 3);
    expect(table.prompts(3)).toMatchObject([{ kind: "point", optional: true }]);
    expect(table.point(null, 3).awaited("point")).toContain(3);
  });

  test("when time runs out the plurality decides, then lot", () => {
    const split = (table: GossipTable) => table.whisper().point(2, 1).point(3, 4);
    expect(scapegoat(split(new GossipTable()).point(3, 5).timeOut())).toMatchObject({
      seat: 3,
      how: "plurality",
    });
    expect(outcomes((table) => scapegoat(split(table).timeOut())?.seat)).toEqual(new Set([2, 3]));
    expect(outcomes((table) => scapegoat(table.round(2).whisper().timeOut())?.seat)).toEqual(
      new Set([1, 3, 4, 5]),
    );
  });

  test("with timers off, only a table with every hand up and no majority is timed", () => {
    const table = new GossipTable().whisper().point(2, 1, 2).point(3, 3, 4);
    expect(officeGossip.timers(table.state, "off")).toEqual([]);
    expect(officeGossip.timers(table.point(4, 5).state, "off")).toMatchObject([{ ms: 180_000 }]);
  });

  test("a safe manager plays and points, but is never picked again", () => {
    const table = new GossipTable().round(2);
    expect(table.awaited("whisper")).toContain(2);
    expect(table.whisper().awaited("point")).toContain(2);
    expect(() => table.point(2, 3)).toThrow("not one of your choices");
  });

  test("a demoted manager only talks, and does not count towards a majority", () => {
    const table = new GossipTable(6).round(2, SLANDER);
    expect(table.awaited("whisper")).toEqual([1, 3, 4, 5, 6]);
    expect(table.whisper().awaited("point")).toEqual([1, 3, 4, 5, 6]);
    expect(officeGossip.talk(table.state, 2).open).toBe(true);
    expect(table.point(3, 4, 5, 6).lock()).toBeDefined();
  });

  test("with one candidate left there is no pointing", () => {
    const table = new GossipTable().round(2).round(3).round(4).round(5).whisper();
    expect(scapegoat(table)).toMatchObject({ seat: GOSSIP, how: "default" });
  });
});

describe("consequences", () => {
  test("the pile is shuffled", () => {
    const places = outcomes((table) =>
      table.round(2, SLANDER).events("pile-shown")[0]?.cards.indexOf("slander"),
    );
    expect(places.size).toBe(5);
  });

  test("a manager scores the pile's face values, safe or demoted", () => {
    const { seats } = new GossipTable()
      .round(2, { 3: 2, 4: 1 })
      .round(3, { ...SLANDER, 2: 2, 5: 2 })
      .view("public");
    expect(seats[1]).toMatchObject({ standing: "safe", points: 3 });
    expect(seats[2]).toMatchObject({ standing: "demoted", points: 4 });
  });

  test("a demoted manager picks a job title, and the table does not wait for it", () => {
    const table = new GossipTable().round(2, SLANDER);
    const [prompt] = table.prompts(2);
    expect(prompt).toMatchObject({ kind: "job", optional: true });
    table.round(3).answer(2, prompt!.choices[2]!);
    expect({ type: "job", job: table.view("public").seats[1]?.job }).toEqual(prompt!.choices[2]);
    expect(table.prompts(2)).toEqual([]);
  });

  test("the last round is played out, and an open game then has no winner", () => {
    const table = new GossipTable().round(2).send({ type: "last-round" }).round(3);
    expect(table.state.rounds).toHaveLength(2);
    expect(officeGossip.outcome(table.state)).toEqual({ ending: "unfinished", winners: [] });
  });
});

describe("secrets", () => {
  const roles = (table: GossipTable, viewer: Parameters<GossipTable["view"]>[0]) =>
    table.view(viewer).seats.map(({ role }) => role);

  test("a demoted seat learns no more than the table does", () => {
    const table = new GossipTable().round(2, SLANDER).round(3);
    expect(roles(table, 2)).toEqual([null, "manager", "manager", null, null]);
    expect(table.view(2).rounds[0]?.whispers).toEqual([{ seat: 2, card: "no-comment" }]);
  });

  test("the scapegoat's role stays hidden while the pile is turned over", () => {
    const table = new GossipTable().whisper(SLANDER).point(GOSSIP, 2, 3, 4).timeOut();
    expect(table.view("public").phase).toBe("reveal");
    expect(roles(table, "public")).toEqual([null, null, null, null, null]);
  });

  test("the gossip's history reads as everyone's does, and the instructor's tells all", () => {
    const table = new GossipTable().round(2, SLANDER);
    expect(table.lines(GOSSIP)).toEqual(table.lines("public"));
    expect(table.lines("instructor")).toContain("P1 whispered Slander.");
    expect(roles(table, "instructor")[0]).toBe("gossip");
  });

  test("at the end all see who was who, and every whisper", () => {
    const table = new GossipTable().round(2, { 3: 2 }).round(GOSSIP);
    expect(table.view("public")).toEqual(table.view("instructor"));
    expect(table.view(5).rounds[0]?.whispers).toContainEqual({ seat: 3, card: 2 });
  });
});
