import type { TableRecord } from "@/lib/engine/report";

export interface TableMaterial {
  record: TableRecord;
  /** One a seat, as a chart shows it. */
  names: string[];
  status: "playing" | "stopped" | "finished";
  simulated: boolean;
}

/** All that an activity's documents are made from. It is plain data, so a worker can be sent it. */
export interface Material {
  /** The game's id. */
  game: string;
  /** The session's title; null where typed text is left out. */
  title: string | null;
  simulated: boolean;
  /** How many tables the slides show one by one. Findings and data count them all. */
  mostTablesShown: number;
  tables: TableMaterial[];
}
