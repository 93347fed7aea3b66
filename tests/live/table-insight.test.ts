import { describe, expect, test, onTestFinished, vi } from "vitest";
import { dealStyles } from "@/lib/engine/bots/bot";
import type { Game } from "@/lib/engine/game";
import { playOut } from "@/lib/engine/bots/playout";
import { seededRandom, type Random } from "@/lib/engine/random";
import type { TableRecord } from "@/lib/engine/report/report";
import { seatsUpTo } from "@/lib/engine/seat";
import type { Event } from "@/lib/games/promotion/events";
import { detailOf } from "@/lib/live/console/table-detail";
import { insightOf } from "@/lib/live/console/table-insight";
import { Occupancy } from "@/lib/tables/seats/occupancy";
import type { Table } from "@/lib/tables/table";
import { uptime } from "@/lib/uptime";
import type { Kit } from "../games/kit";
import { alliance } from "../analysis/made-up-games";
import { GAMES } from "../support/games";

/** All that is read of a table. A scrambled log cannot be folded into a real one. */
function tableOf(game: Game, { options, participants, events, state, alliances }: TableRecord) {
  return {
    id: "table",
    game,
    options,
    seats: seatsUpTo(participants.length),
    botAt: () => "bot",
    number: 1,
    occupancy: new Occupancy(participants.map((bot) => ({ bot }))),
    people: [],
    log: { sequence: 1, gameEvents: events },
    controls: {},
    match: { state, alliances: { record: () => alliances } },
  } as unknown as Table;
}

/** In Promotion, seats 1 and 2 hide from the start, so that their counts could be anything. */
function withHiders(event: { type: string }, random: Random | null): { type: string }[] {
  const own = event as Event;
  if (own.type === "game-started") {
    const counts = own.counts.map((each, index) =>
      random && index < 2 ? { power: 5, status: 3 } : each,
    );
    const hiding = [1, 2].map((seat): Event => ({ type: "counts-hidden", seat, hidden: true }));
    return [{ ...own, counts } as Event, ...hiding];
  }
  if (own.type !== "counts-changed" || !random) return [event];
  const changes = own.changes.map((each) =>
    each.seat <= 2 ? { ...each, moved: random.int(-1, 1) } : each,
  );
  return [{ ...own, changes } as Event];
}

/** A game cut short, and a twin that differs from it in every secret. */
function twins(game: Game, kit: Kit, seed: number): [Table, Table] {
  const random = seededRandom(seed);
  const seats = game.about.seats.preferred[0]!;
  const options = game.options.parse({ anonymousBallots: seed % 2 === 0, privateMessages: true });
  const styles = dealStyles(game, "mixed", seats, random);
  const whole = playOut(game, { number: 1, options, styles, random });
  const cut = whole.events.slice(0, random.int(whole.events.length >> 1, whole.events.length - 2));

  let state = game.initial(seats, options);
  const scrambled = cut.flatMap((recorded) => {
    state = game.evolve(state, recorded.event);
    // A sealed ballot is shown later, so it is no lasting secret.
    if (recorded.event.type === "ballot-cast") return [recorded];
    const other = kit.scrambleEvent?.(recorded.event, state, "public", random);
    const event = other ?? withOtherVerdict(recorded.event);
    return withHiders(event, random).map((each) => ({ ...recorded, event: each }));
  });
  const events = cut.flatMap((recorded) =>
    withHiders(recorded.event, null).map((event) => ({ ...recorded, event })),
  );

  // One more event, which no measure reads, comes first, so that every count of events differs.
  const later = <When extends { event: number } | null>(when: When) =>
    (when && { ...when, event: when.event + 1 }) as When;
  const open = whole.alliances
    .filter(({ secret }) => !secret)
    .map((each) => ({
      ...each,
      memberships: each.memberships.map((it) => ({
        ...it,
        joined: later(it.joined),
        left: later(it.left),
      })),
    }));
  return [
    tableOf(game, { ...whole, events, state }),
    tableOf(game, {
      ...whole,
      events: [{ event: { type: "last-round-called" }, by: "person", at: null }, ...scrambled],
      state: kit.scramble(state, "public", random),
      alliances: [alliance(seatsUpTo(seats), { secret: true }), ...open],
    }),
  ];
}

function withOtherVerdict(event: { type: string }) {
  const own = event as Event;
  if (own.type !== "promise-judged" || !own.secret) return event;
  return {
    ...own,
    verdict: { cause: "answer", outcome: own.verdict.outcome === "kept" ? "broken" : "kept" },
  };
}

describe.each(GAMES.map((game) => [game.about.id, game as Game] as const))("%s", (id, game) => {
  test("no secret is in the public insight or detail, or shapes them", async () => {
    const { kit } = (await import(`../games/${id}/kit.ts`)) as { kit: Kit };
    let moments = 0;
    for (const seed of seatsUpTo(8)) {
      const [table, twin] = twins(game, kit, seed);
      expect(insightOf(twin, "public"), `seed ${seed}`).toEqual(insightOf(table, "public"));
      expect(detailOf(twin, "public", String), `seed ${seed}`).toEqual(
        detailOf(table, "public", String),
      );
      expect(JSON.stringify(insightOf(table, "public"))).not.toContain('"secret":true');
      expect(insightOf(twin, "instructor")).not.toEqual(insightOf(table, "instructor"));
      moments += insightOf(table, "public").moments.length;
    }
    expect(moments).toBeGreaterThan(0);
  }, 60_000);
});

test("an insight is worked out again only when the table's log has grown", async () => {
  const { kit } = await import("../games/promotion/kit");
  const [table] = twins(GAMES[0] as Game, kit as Kit, 1);
  const first = insightOf(table, "public");
  expect(insightOf(table, "public")).toBe(first);
  Object.assign(table.log, { sequence: table.log.sequence + 1 });
  expect(insightOf(table, "public")).not.toBe(first);
});

test("the insight into a very long game rests a while between readings", async () => {
  const { kit } = await import("../games/promotion/kit");
  const [table] = twins(GAMES[0] as Game, kit as Kit, 1);
  table.match.state = { ...(table.match.state as object), turn: 500 };
  const now = vi.spyOn(uptime(), "now").mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  const first = insightOf(table, "public");
  Object.assign(table.log, { sequence: table.log.sequence + 1 });
  expect(insightOf(table, "public")).toBe(first);
  now.mockReturnValue(10_000);
  expect(insightOf(table, "public")).not.toBe(first);
});
