// Coalitions over time: a row for each set of members, shaded over the turns that it lasted.

import { clamp, range } from "es-toolkit";
import type { Tone } from "@/lib/charts/description";
import type { MatrixCell, MatrixChart } from "@/lib/charts/matrix/chart";
import { counted, listOf, whoAll } from "@/lib/engine/phrase";
import { stretchesOf, type Stretch } from "../measures/declared";
import type { Known } from "../measures/known";
import { observedCoalitions } from "../measures/observed";

const MOST_ROWS = 8;
const MOST_COLUMNS = 10;

const KINDS = {
  open: { tone: "first", label: "An open alliance" },
  secret: { tone: "second", label: "A secret alliance" },
  observed: { tone: "neutral", label: "Seemed to act together" },
} satisfies Record<string, { tone: Tone; label: string }>;

/** Both ends are included. */
interface Range {
  first: number;
  last: number;
}

interface Row extends Range {
  kind: keyof typeof KINDS;
  members: Stretch["members"];
  ended: boolean;
}

/** `step` is "Turn" or "Round". Null for a table that had no coalition. */
export function coalitionsChart(known: Known, step: string): MatrixChart | null {
  const end = Math.max(1, known.turns);
  const rowOf = (kind: Row["kind"], { members, from, to }: Stretch): Row => {
    const [first, last] = [clamp(from.turn, 1, end), clamp(to?.turn ?? end, 1, end)];
    return { kind, members, first, last, ended: !!to };
  };
  const observed = observedCoalitions(known).map((each) => rowOf("observed", each));
  const all = [
    ...known.alliances.flatMap((alliance) =>
      stretchesOf(alliance).map((each) => rowOf(alliance.secret ? "secret" : "open", each)),
    ),
    ...observed,
  ];
  if (all.length === 0) return null;

  const lengthOf = ({ first, last }: Range): number => last - first + 1;
  const longest = Math.max(...all.map(lengthOf));
  const rows = all
    .toSorted((a, b) => lengthOf(b) - lengthOf(a))
    .slice(0, MOST_ROWS)
    .sort((a, b) => a.first - b.first);
  const columns = rangesUpTo(end);
  const found = [
    known.alliances.length > 0 && `declared ${counted(known.alliances.length, "alliance")}`,
    observed.length > 0 && `seemed to act together in ${counted(observed.length, "group")}`,
  ].filter((words) => words !== false);
  return {
    kind: "matrix",
    id: "coalitions",
    title: "Coalitions over time",
    headline: `The ${all.length > 1 ? "longest" : "one"} coalition lasted ${longest} of ${counted(end, step.toLowerCase())}`,
    summary: [
      `Players ${listOf(found)}.`,
      observed.length > 0 && "Acting together is inferred from play, and can be wrong.",
      rows.length < all.length && `These ${rows.length} lasted the longest.`,
    ]
      .filter(Boolean)
      .join(" "),
    question: "What held it together? What broke it?",
    rowLabel: "Members",
    columnLabel: step,
    rows: rows.map(({ members }) => whoAll(members)),
    columns: columns.map(spanned),
    moments: columns.map(({ first }) => first),
    cells: rows.map((row) => columns.map((column) => cellOf(row, column))),
    legend: Object.entries(KINDS).flatMap(([kind, entry]) =>
      rows.some((row) => row.kind === kind) ? [entry] : [],
    ),
  };
}

const spanned = ({ first, last }: Range): string =>
  last > first ? `${first}–${last}` : `${first}`;

function rangesUpTo(end: number): Range[] {
  const least = end / MOST_COLUMNS;
  const width = [1, 2].find((turns) => turns >= least) ?? Math.ceil(least / 5) * 5;
  return range(0, end, width).map((turn) => ({
    first: turn + 1,
    last: Math.min(end, turn + width),
  }));
}

function cellOf(row: Row, column: Range): MatrixCell | null {
  if (row.last < column.first || row.first > column.last) return null;
  const begins = row.first >= column.first;
  const ends = row.ended && row.last <= column.last;
  const text =
    begins && ends ? spanned(row) : begins ? `from ${row.first}` : ends ? `to ${row.last}` : "";
  const turn = begins ? row.first : ends ? row.last : column.first;
  return { text, tone: KINDS[row.kind].tone, weight: 0.8, cue: { turn } };
}
