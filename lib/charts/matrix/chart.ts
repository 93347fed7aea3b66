import type { Phrase } from "@/lib/engine/phrase";
import type { Cue, Described, Tone } from "../description";
import { swatchBox, type ChartKind } from "../kind";
import { cellFace } from "./cell";
import { drawMatrix } from "./draw";

export interface MatrixCell {
  text: Phrase;
  tone: Tone;
  /** How strongly the cell is filled, from 0 to 1. */
  weight: number;
  /** In place of its column's moment. */
  cue?: Cue;
}

export interface MatrixChart extends Described {
  kind: "matrix";
  rowLabel: string;
  columnLabel: string;
  rows: Phrase[];
  columns: Phrase[];
  /** Where columns are times: the turn or round at which each opens the replay. */
  moments?: number[];
  /** Row by row; null where nothing applies. */
  cells: (MatrixCell | null)[][];
  legend: { tone: Tone; label: string }[];
}

export const MATRIX: ChartKind<MatrixChart> = {
  draw: drawMatrix,
  isBlank: ({ cells }) => cells.flat().every((cell) => cell === null),
  key: ({ legend }, theme) =>
    legend.map(({ tone, label }) => ({
      swatch: [cellFace(theme, { tone, weight: 0.8 }, swatchBox(theme))],
      label,
    })),
};
