import type { TableRecord, TableStatus } from "@/lib/engine/report/report";
import type { Seat } from "@/lib/engine/seat";
import type { Bookmark } from "@/lib/tables/bookmark";
import type { Comparison } from "@/lib/analysis/compare/comparison";
import type { PooledTable } from "@/lib/analysis/pool";
import type { Felt } from "@/lib/analysis/survey/felt";
import type { SurveyRows } from "./data/survey-datasets";
import type { DeckPlan } from "./slides/arrange";

export interface TableExportData {
  record: TableRecord;
  /** One per seat, as a chart shows it. */
  names: string[];
  /** Who held a seat when, in a sentence for each that changed hands. */
  handovers?: string[];
  status: TableStatus;
  simulated: boolean;
  /** For the speaker's notes. */
  bookmarks?: readonly Bookmark[];
  /** From the survey, which a simulation does not have. */
  felt?: Felt[];
  survey?: SurveyRows;
  /** In research data: the seats whose rows are left out. */
  withheld?: Seat[];
}

/** All that an activity's documents are made from. It is plain data, so a worker can be sent it. */
export interface ExportData {
  /** The ruleset's id, and the activity's own copy of its scenario. */
  game: string;
  scenario: unknown;
  /** The session's title; null where typed text is left out. */
  title: string | null;
  simulated: boolean;
  tables: TableExportData[];
  /** Other sections' tables. They count on the slides about the whole class, and in no data file. */
  pooled?: PooledTable[];
  /** With another game, where the presenter has asked for one. */
  comparison?: Comparison;
  /** Without one, a download is the default deck. */
  plan?: DeckPlan;
  /** The id of the finding that the room has been asked to guess, which then stays the guess. */
  guessed?: string;
}
