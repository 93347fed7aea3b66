// What the descriptions of every kind of chart are made of. Games import these types.

import type { Phrase } from "@/lib/engine/phrase";
import type { When } from "@/lib/engine/report/relationships";
import type { Seat } from "@/lib/engine/seat";

/** A colour for what is not a seat. The numbered ones tell things apart, with no judgement. */
export type Tone = "first" | "second" | "third" | "fourth" | "good" | "bad" | "neutral";

/** A seat's series takes that seat's colour and marker. */
export type Look = Seat | Tone;

/** Where a mark opens the replay: at a turn or round, or at the first of the events that it counts. */
export type Cue = { turn: number } | { events: When["event"][] };

export interface Series {
  label: Phrase;
  look: Look;
  /** One value per step or category; null where there is none. */
  values: (number | null)[];
  /** The counts behind each value of a share, such as "7 of 9". */
  counts?: string[];
  /** For a bar that pools several tables: each table's own value, drawn as a dot. */
  dots?: number[][];
  /** For one table's bars. */
  cues?: Cue[];
}

/** A share runs from 0 to 1, and is shown as a percentage. */
export type Unit = "count" | "share";

/** A moment to number and list under a chart. A timeline also marks it on its axis. */
export interface Mark {
  kind: "turning-point" | "bookmark";
  /** The turn or round. */
  step: number;
  /** Such as "Turn 14". */
  when: string;
  text: Phrase;
  /** What the instructor typed. It is plain text, and no phrase. */
  note?: string;
}

export interface Described {
  /** Kebab-case; names the downloaded file. */
  id: string;
  title: string;
  /** The point of one table's chart, shown in place of its title. It never names a loser. */
  headline?: Phrase;
  /** What the chart shows, in a sentence. */
  summary: Phrase;
  /** What to ask the room. */
  question: string;
  /** Oldest first. */
  marks?: Mark[];
  /** The seats to draw strongly, in a kind that has a line for each. The rest are drawn quietly. */
  focus?: Seat[];
}
