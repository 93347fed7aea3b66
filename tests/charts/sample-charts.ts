// Made-up chart descriptions, from the ordinary to the largest that a game may hand over.

import type { BarChart } from "@/lib/charts/bars/chart";
import type { MatrixChart } from "@/lib/charts/matrix/chart";
import type { TimelineChart } from "@/lib/charts/timeline/chart";
import { who } from "@/lib/engine/phrase";
import { seatsUpTo } from "@/lib/engine/seat";

export const NAMES = [
  "Łukasz",
  "Nguyễn Thị Hương",
  "Ольга",
  "<b>Sam</b>",
  "=1+1",
  "Maximiliana Wolfeschlegelstein-Hausen II",
  "Ana",
  "Tom & Jo",
  "Priya",
  "Kwame",
  "Zoë",
  "Ines",
  "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
];

const described = { id: "sample", summary: "{1} led for longest.", question: "What happened?" };

/** A count that wanders upward, the same for the same salt. */
function walk(steps: number, salt: number): number[] {
  let value = 2;
  return Array.from({ length: steps }, (_, step) => {
    const roll = Math.abs(Math.sin(step * 12.9898 + salt * 78.233) * 43758.5453) % 1;
    if (step > 0 && roll < 0.17) value = Math.min(7, value + 1);
    else if (step > 0 && roll > 0.88) value = Math.max(0, value - 1);
    return value;
  });
}

export function timeline(seats: number, steps: number): TimelineChart {
  return {
    ...described,
    kind: "timeline",
    title: "Power and Status over time",
    xLabel: "Turn",
    xStart: 0,
    panels: (["Power", "Status"] as const).map((title, panel) => ({
      title,
      unit: "count",
      goal: { value: 5, label: "Goal" },
      series: seatsUpTo(seats).map((seat) => ({
        label: who(seat),
        look: seat,
        values: walk(steps, seat + panel * 20),
      })),
    })),
    shaded: { label: "Excluded", spans: steps > 16 ? [{ seat: 2, from: 10, to: 15 }] : [] },
  };
}

export const shares: BarChart = {
  ...described,
  kind: "bars",
  title: "Who cooked the books",
  categoryLabel: "Round",
  valueLabel: "Share who cooked",
  unit: "share",
  stacked: false,
  categories: ["Round 1", "Round 2", "Round 3"],
  series: [
    { label: "Ahead", look: "first", values: [0.25, 0, 1], counts: ["2 of 8", "0 of 5", "4 of 4"] },
    {
      label: "Behind",
      look: "second",
      values: [7 / 9, null, 0.5],
      counts: ["7 of 9", "", "3 of 6"],
    },
  ],
  benchmark: { label: "Chance", values: [0.33, 0.33, null] },
};

export function gainsAndLosses(seats: number): BarChart {
  const values = (salt: number, sign: number) =>
    walk(30, salt)
      .slice(-seats)
      .map((v) => v * sign);
  return {
    ...described,
    kind: "bars",
    title: "Where points came from",
    categoryLabel: "Player",
    valueLabel: "Points",
    unit: "count",
    stacked: true,
    categories: seatsUpTo(seats).map(who),
    series: [
      { label: "Own cards", look: "third", values: values(1, 1) },
      { label: "Votes", look: "fourth", values: values(2, 1) },
      { label: "Dice", look: "neutral", values: values(3, 1) },
      { label: "Attacks", look: "bad", values: values(4, -1) },
    ],
  };
}

export function matrix(seats: number, rounds?: number): MatrixChart {
  const columns = rounds ? seatsUpTo(rounds).map((n) => `Round ${n}`) : seatsUpTo(seats).map(who);
  return {
    ...described,
    kind: "matrix",
    title: "Who pointed at whom",
    rowLabel: "Voter",
    columnLabel: rounds ? "Round" : "Pointed at",
    rows: seatsUpTo(seats).map(who),
    columns,
    cells: seatsUpTo(seats).map((seat) =>
      columns.map((_, column) => {
        const n = ((seat * 3 + column * 5) % seats) + 1;
        if (column + 1 === seat) return null;
        return { text: rounds ? who(n) : `${n}`, tone: n % 3 ? "good" : "bad", weight: n / seats };
      }),
    ),
    legend: [
      { tone: "good", label: "A manager" },
      { tone: "bad", label: "The gossip" },
    ],
  };
}
