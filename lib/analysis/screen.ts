// What the debrief page is sent. A browser imports this.

import type { Chart } from "@/lib/charts/kinds";
import type { Finding } from "@/lib/engine/report/finding";
import type { TableStatus } from "@/lib/engine/report/report";
import type { GameResult } from "./results";
import type { TableRelationships } from "./table/table-story";

export const PICTURE_FORMATS = ["png", "svg"] as const;
export type PictureFormat = (typeof PICTURE_FORMATS)[number];

export interface ActivityName {
  number: number;
  /** The game's title. */
  game: string;
}

export interface TableDebrief extends GameResult {
  number: number;
  status: TableStatus;
  /** One per seat. */
  names: string[];
  /** Who held a seat when, for each that changed hands. */
  handovers: string[];
  /** What was recorded, at a table that played with the box. */
  paperNote: string | null;
  /** The typed texts that its sentences quote. */
  userTexts: Record<string, string>;
  charts: Chart[];
  /** What a table's own view shows beside its charts. Null in the class view. */
  relationships: TableRelationships | null;
}

/** The whole class, with each table's chief chart; or one table, with all of its story. */
export interface DebriefScreen {
  simulated: boolean;
  /** Until the instructor's reveal, with how many of all the tables are still in play. */
  unrevealed: { playing: number } | null;
  /** Which tables come from other sections, a sentence for each. */
  pooled: string[];
  /** How many tables ended in each way. */
  endings: string[];
  /** Which tables played with the box, if any did. */
  paperNote: string | null;
  /** The whole class on one chart. A table's own view has none. */
  overTime: Finding | null;
  /** Strongest first. A table's own view has none. */
  findings: Finding[];
  tables: TableDebrief[];
}
