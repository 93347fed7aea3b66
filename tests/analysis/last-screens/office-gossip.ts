import { expect } from "vitest";
import type { OfficeGossip } from "@/lib/games/office-gossip/types";
import { chartIn, sum, type Agreement } from "./agreement";

export const officeGossip: Agreement<OfficeGossip> = ({ views }, told) => {
  const { table, findings, rows, reports } = told;
  const { seats, phase, outcome, ...view } = views[0]!;
  const rounds = phase === "whisper" ? view.rounds.slice(0, -1) : view.rounds;
  const picks = rounds.filter(({ scapegoat }) => scapegoat);
  const demoted = seats.filter(({ standing }) => standing === "demoted").length;

  expect(rows("tables.csv")[0]!.turns).toBe(`${rounds.length}`);
  if (!outcome) expect(table.stage).toMatch(new RegExp(`^${rounds.length} round`));
  if (!outcome) expect(table.ending).toContain(`${demoted} of `);
  if (rounds.length > 0) expect(table.charts[0]!.summary).toContain(`${demoted} demoted`);
  expect(rows("rounds.csv").map(({ scapegoat, result }) => [scapegoat, result])).toEqual(
    picks.map(({ scapegoat, verdict }) => [`${scapegoat!.seat}`, verdict ?? ""]),
  );
  // Each player's last screen has their own whispers, in a round that was cut short too.
  const whispered = views.flatMap((own, at) =>
    own.rounds.flatMap(({ whispers }) => whispers.filter(({ seat }) => seat === at + 1)),
  );
  expect(rows("whispers.csv")).toHaveLength(whispered.length);
  const slanders = whispered.filter(({ card }) => card === "slander").length;
  const bluff = chartIn(table.charts, "bluff", "matrix");
  expect(Number(/Slander in (\d+)/.exec(bluff?.summary ?? "")?.[1] ?? 0)).toBe(slanders);

  const hands = seats.map(({ seat }) =>
    rounds.map(({ pointers }) => pointers.find((hand) => hand.seat === seat)?.at ?? null),
  );
  const { cells } = chartIn(table.charts, "who-led", "matrix")!;
  expect(cells.map((row) => row.map((cell) => cell?.text ?? null))).toEqual(
    hands.map((row) => row.map((at) => at && `{${at}}`)),
  );
  const finals = rows("pointing.csv").filter(({ final }) => final === "1");
  const finalOf = (seat: number, round: number) =>
    finals.find((row) => row.seat === `${seat}` && row.round === `${round}`)?.target;
  expect(
    seats.map(({ seat }) => rounds.map(({ number }) => Number(finalOf(seat, number)) || null)),
  ).toEqual(hands);
  const aimed = picks.flatMap(({ pointers }) => pointers.filter(({ seat, at }) => seat !== at));
  expect(sum(table.relationships!.flows.map(({ help, harm }) => help + harm))).toBe(aimed.length);
  const pointed = picks.filter(({ number }) => finals.some(({ round }) => round === `${number}`));
  // The finding is about rounds with Slander, and is left out until there is one.
  const isFound = pointed.some(({ pile }) => pile?.includes("slander"));
  const { counts = [] } = chartIn(findings, "finding-the-gossip", "bars")?.series[0] ?? {};
  expect(sum(counts.map((count) => Number(count.split(" of ")[1] ?? 0)))).toBe(
    isFound ? pointed.length : 0,
  );

  // The files alone give each score, and so the winner.
  const scores = seats.map(({ seat }) =>
    sum(
      [
        ...rows("rounds.csv").filter(
          (row) => row.scapegoat === `${seat}` && /^(safe|demoted)$/.test(row.result!),
        ),
        ...rows("gifts.csv").filter(({ to }) => to === `${seat}`),
      ].map(({ points }) => Number(points)),
    ),
  );
  const points = seats.map(({ points }) => points);
  expect(scores).toEqual(points);
  expect(rows("results").map((row) => Number(row.brownie_points))).toEqual(points);
  reports.forEach(({ story, line }, at) => {
    const picked = picks.some(({ scapegoat }) => scapegoat!.seat === at + 1);
    expect(story[1]!.includes("never the scapegoat")).toBe(!picked);
    expect(Number(/with (\d+) point/.exec(story[1]!)?.[1] ?? 0)).toBe(points[at]);
    expect(line?.panels[0]!.series[0]!.values.length ?? 1).toBe(rounds.length + 1);
  });
};
