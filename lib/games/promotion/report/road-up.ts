// The chart of each seat's path across Power by Status.

import type { PathsChart } from "@/lib/charts/paths/chart";
import { whoAll, type Phrase } from "@/lib/engine/phrase";
import { asIdeas, type Words } from "../card";
import { allSeats } from "../state";
import { accountOf, shownCounts, type Table } from "./account";
import { seenAhead } from "./over-time";

export function roadUp(record: Table): PathsChart {
  const { goal } = record.options;
  const { words } = record.state.cards;
  const ideas = asIdeas(words);
  const { standings } = accountOf(record);
  const paths = allSeats(record.state).map((seat) => {
    const stops = shownCounts(record, seat)
      .flatMap((counts, turn) =>
        counts ? [{ ...counts, event: standings[turn]?.event ?? 0 }] : [],
      )
      .filter(({ power, status }, index, all) => {
        const before = all[index - 1];
        return power !== before?.power || status !== before.status;
      });
    const points = stops.map(({ power, status }): [number, number] => [power, status]);
    return { seat, points, events: stops.map(({ event }) => event) };
  });
  return {
    kind: "paths",
    id: "road-up",
    title: "The road up",
    headline: headlineOf(paths, goal, words),
    summary: summaryOf(paths, goal, words),
    question: `Who had ${ideas.power} without ${ideas.status}, and what happened to them?`,
    xLabel: words.power,
    yLabel: words.status,
    goal: { value: goal, label: "Promotion" },
    paths,
    focus: seenAhead(record),
  };
}

function headlineOf(paths: PathsChart["paths"], goal: number, words: Words): string {
  const reached = (count: (...point: number[]) => number): number =>
    paths.filter(({ points }) => points.some((point) => count(...point) >= goal)).length;
  const [either, both] = [reached(Math.max), reached(Math.min)];
  if (either === 0)
    return `Nobody was seen to reach the goal in ${words.power} or in ${words.status}`;
  const players = either === paths.length ? "Everyone" : `${either} of ${paths.length}`;
  return `${players} reached the goal in ${words.power} or ${words.status}, and ${both || "nobody"} in both`;
}

function summaryOf(paths: PathsChart["paths"], goal: number, words: Words): Phrase {
  const reachedOnly = (axis: 0 | 1, name: string): Phrase[] => {
    const seats = paths
      .filter(({ points }) => points.some((point) => point[axis] >= goal))
      .filter(({ points }) => points.every((point) => Math.min(...point) < goal))
      .map(({ seat }) => seat);
    return seats.length > 0 ? [`${whoAll(seats)} reached ${goal} ${name}`] : [];
  };
  const halfway = [...reachedOnly(0, words.power), ...reachedOnly(1, words.status)];
  const rule = `Promotion takes ${goal} of each at once.`;
  return halfway.length > 0 ? `${rule} One alone was not enough: ${halfway.join("; ")}.` : rule;
}
