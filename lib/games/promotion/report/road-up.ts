// The chart of each seat's path across Power by Status.

import type { PathsChart } from "@/lib/engine/chart";
import type { TableRecord } from "@/lib/engine/report";
import { whoAll, type Phrase } from "@/lib/engine/phrase";
import { TRACK_NAMES } from "../card";
import { allSeats } from "../state";
import type { Promotion } from "../types";
import { shownCounts } from "./course";

export function roadUp(record: TableRecord<Promotion>): PathsChart {
  const { goal } = record.options;
  const paths = allSeats(record.state).map((seat) => ({
    seat,
    points: shownCounts(record, seat)
      .flatMap((counts): [number, number][] => (counts ? [[counts.power, counts.status]] : []))
      .filter((point, index, all) => point.join() !== all[index - 1]?.join()),
  }));
  return {
    kind: "paths",
    id: "road-up",
    title: "The road up",
    summary: summaryOf(paths, goal),
    question: "Who had power without status, and what happened to them?",
    xLabel: TRACK_NAMES.power,
    yLabel: TRACK_NAMES.status,
    goal: { value: goal, label: "Promotion" },
    paths,
  };
}

function summaryOf(paths: PathsChart["paths"], goal: number): Phrase {
  const reachedOnly = (axis: 0 | 1, name: string): Phrase[] => {
    const seats = paths
      .filter(({ points }) => points.some((point) => point[axis] >= goal))
      .filter(({ points }) => points.every((point) => Math.min(...point) < goal))
      .map(({ seat }) => seat);
    return seats.length > 0 ? [`${whoAll(seats)} reached ${goal} ${name}`] : [];
  };
  const halfway = [...reachedOnly(0, TRACK_NAMES.power), ...reachedOnly(1, TRACK_NAMES.status)];
  const rule = `Promotion takes ${goal} of each at once.`;
  return halfway.length > 0 ? `${rule} One alone was not enough: ${halfway.join("; ")}.` : rule;
}
