import { expect, test } from "vitest";
import type { AllianceAct } from "@/lib/engine/alliances/events";
import { seededRandom, type Random } from "@/lib/engine/random";
import { seatsUpTo, type Seat } from "@/lib/engine/seat";
import { AllianceTable, SEAT_COUNT } from "./table";

const PLOTTERS = [1, 2, 3];
const OUTSIDERS = [4, 5, 6, "public"] as const;

function randomAct(ids: string[], guests: Seat[], secret: boolean, random: Random): AllianceAct {
  const to = random.pick(guests);
  if (ids.length === 0 || random.chance(0.2)) return { type: "propose", to: [to], secret };
  const type = random.pick(["invite", "withdraw", "accept", "accept", "decline", "leave"] as const);
  return { type, alliance: random.pick(ids), to } as AllianceAct;
}

test("with or without others' secret alliances, a viewer gets the same lists, lines and refusals", () => {
  let formed = 0;
  for (let seed = 1; seed <= 20; seed++) {
    const random = seededRandom(seed);
    const [plotted, plain] = [new AllianceTable(), new AllianceTable()];
    for (let step = 1; step <= 150; step++) {
      if (random.chance(0.1)) for (const table of [plotted, plain]) table.nextRound();
      const seat = random.int(1, SEAT_COUNT);
      const isPlotter = PLOTTERS.includes(seat);
      const secret = isPlotter && random.chance(0.6);
      // Outsiders try the ids of secret alliances too.
      const ids = plotted.alliances.state.pacts
        .filter((pact) => !isPlotter || pact.secret === secret)
        .map(({ id }) => id);
      const act = randomAct(ids, secret ? PLOTTERS : seatsUpTo(SEAT_COUNT), secret, random);

      const result = plotted.attempt(seat, act, step);
      // A plotter's own secrets may use up its limits, and only it is told so.
      if (!secret && (result.ok || !isPlotter))
        expect(plain.attempt(seat, act, step)).toEqual(result);
      for (const viewer of OUTSIDERS)
        expect(plotted.alliances.view(viewer)).toEqual(plain.alliances.view(viewer));
    }
    for (const viewer of OUTSIDERS) expect(plotted.lines(viewer)).toEqual(plain.lines(viewer));
    formed += plotted.alliances.record().filter(({ secret }) => secret).length;
  }
  expect(formed).toBeGreaterThan(10);
});
