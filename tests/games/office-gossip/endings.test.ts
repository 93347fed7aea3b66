import { describe, expect, test } from "vitest";
import { seededRandom } from "@/lib/engine/random";
import { seatsUpTo } from "@/lib/engine/seat";
import { gossipsChance, type Card } from "@/lib/games/office-gossip/cards";
import { GOSSIP, GossipTable } from "./table";

const SLANDER = { [GOSSIP]: "slander" } as const;
const caught = (table: GossipTable) => table.round(GOSSIP, SLANDER).state.outcome;

describe("the gossip wins", () => {
  test.each([
    [5, 3],
    [6, 3],
    [13, 7],
  ])("at %i seats, with %i demotions", (seatCount, demotions) => {
    const table = new GossipTable(seatCount);
    for (const round of seatsUpTo(demotions)) {
      expect(table.state.outcome).toBeNull();
      table.round(round + 1, SLANDER);
    }
    expect(table.state.outcome).toMatchObject({ ending: "gossip-promoted", winners: [GOSSIP] });
    expect(table.view("public").seats.filter(({ job }) => job)).toHaveLength(demotions);
  });

  test("a Super Victory, when picked with a clean pile", () => {
    expect(new GossipTable().round(2, { 3: 2 }).round(GOSSIP).state.outcome).toMatchObject({
      ending: "super-victory",
      winners: [GOSSIP],
    });
  });
});

describe("when the gossip is caught", () => {
  test("the safe manager with the most points wins, over a richer demoted one", () => {
    const table = new GossipTable(7)
      .round(2, { 2: 2 })
      .round(3, { 3: 1 })
      .round(4, { ...SLANDER, 4: 3 });
    expect(caught(table)).toEqual({
      ending: "gossip-caught",
      winners: [2],
      merit: "most-points",
      tieBreak: null,
    });
  });

  test("with no safe scorer, the demoted manager with the most points wins", () => {
    const table = new GossipTable().round(2, { ...SLANDER, 2: 1 }).round(3);
    expect(caught(table)).toMatchObject({ winners: [2], merit: "job-back" });
  });

  test("a tie goes to the most recent scapegoat among the tied", () => {
    const table = new GossipTable(7).round(4, { 4: 2 }).round(2, { 2: 2 }).round(5, { 5: 1 });
    expect(caught(table)).toMatchObject({ winners: [2], tieBreak: "latest-scapegoat" });
  });

  test("with no points anywhere, the most recent safe manager wins", () => {
    const table = new GossipTable(7).round(4).round(2).round(5, SLANDER);
    expect(caught(table)).toMatchObject({ winners: [2], merit: "last-safe" });
  });

  test("with no points and nobody safe, all the managers share the win", () => {
    const table = new GossipTable().round(2, SLANDER).round(GOSSIP, { ...SLANDER, 3: 2 });
    expect(table.state.outcome).toMatchObject({ winners: [2, 3, 4, 5], merit: "shared" });
  });
});

describe("Little People", () => {
  /** Seats 2 and 3 are safe on 2 points. Seat 4 is demoted holding 5 points, and seat 5 holding 6. */
  const tied = (littlePeople = true) =>
    new GossipTable(7, { littlePeople })
      .round(2, { 2: 2 })
      .round(3, { 3: 2 })
      .round(4, { ...SLANDER, 4: 1 })
      .round(5, SLANDER)
      .round(GOSSIP, { ...SLANDER, 6: 1 });

  test("is off by default", () => {
    expect(new GossipTable().state.options.littlePeople).toBe(false);
    expect(tied(false).state.outcome?.winners).toEqual([3]);
  });

  test("the demoted give the points left in their hands to one of the tied", () => {
    const table = tied().answer(4, { type: "give", to: 3 });
    expect(() => table.answer(5, { type: "give", to: 6 })).toThrow("not one of your choices");
    table.answer(5, { type: "give", to: 2 });
    expect(table.state.players.map(({ points }) => points).slice(1, 3)).toEqual([8, 7]);
    expect(table.state.outcome).toMatchObject({ winners: [2], tieBreak: "gifts" });
  });

  test("a tie that outlasts the gifts goes to the most recent scapegoat", () => {
    const { outcome } = tied().answer(4, { type: "give", to: null }).timeOut().state;
    expect(outcome).toMatchObject({ winners: [3], tieBreak: "latest-scapegoat" });
  });

  test("a demoted manager who is among the tied has no say", () => {
    const table = new GossipTable(7, { littlePeople: true })
      .round(2, { ...SLANDER, 2: 2 })
      .round(3, { ...SLANDER, 3: 2 })
      .round(4, SLANDER)
      .round(GOSSIP, SLANDER);
    expect(table.awaited("tie")).toEqual([4]);
  });

  test("with nobody to ask, the game ends at once", () => {
    const table = new GossipTable(5, { littlePeople: true }).round(2, { 2: 1 }).round(3, { 3: 1 });
    expect(caught(table)?.winners).toEqual([3]);
  });
});

describe("the known answer: scapegoats by lot give the gossip floor(n/2) games in n", () => {
  // By lot, the gossip's turn is equally likely to come in each round. So play each of them once.
  test.each([5, 6, 7, 8, 13])("exactly, at %i seats, in any order of play", (n) => {
    const random = seededRandom(n);
    const deck = new GossipTable(n).state.players[0]!.hand;
    const orders: Card[][] = [deck, deck.toReversed(), random.shuffle(deck)];
    for (const cards of orders) {
      const wins = seatsUpTo(n).filter((turn) => {
        const table = new GossipTable(n);
        const queue = random.shuffle(seatsUpTo(n).slice(1)).toSpliced(turn - 1, 0, GOSSIP);
        for (const [round, seat] of queue.entries()) {
          if (!table.state.outcome) table.round(seat, { [GOSSIP]: cards[round]! });
        }
        return table.state.outcome?.winners.includes(GOSSIP);
      });
      expect(wins).toHaveLength(Math.floor(n / 2));
      expect(gossipsChance(n)).toBe(wins.length / n);
    }
  });

  test("and on average, when the game draws the lots itself", () => {
    const random = seededRandom(1);
    const wins = seatsUpTo(1000).filter(() => {
      const table = new GossipTable();
      table.random = random;
      while (!table.state.outcome) table.timeOut();
      return table.state.outcome.winners.includes(GOSSIP);
    });
    // Three standard errors either side of 400.
    expect(Math.abs(wins.length - 400)).toBeLessThan(47);
  });
});
