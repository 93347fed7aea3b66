// One thing that a class did, with all that an instructor needs to teach from it.

import type { Chart } from "@/lib/charts/kinds";

/** What the room is asked before it sees the chart. */
export interface Guess {
  /** It does not give the answer away. */
  question: string;
  /** Two to four, of a few words each, in an order that does not depend on the answer. */
  options: string[];
  /** The index of what the class did, or null if no option is. */
  answer: number | null;
}

/** For the instructor, and never for a slide. */
export interface TeachingNotes {
  /** The chart's question, and how to follow it up. */
  ask: string;
  /** What students are likely to say. */
  answers: string[];
  /** The point to land. */
  point: string;
  /** The counts, how many tables went that way, and whether luck could explain it. */
  caution: string;
}

export interface Finding {
  /** Its title is the sentence to say aloud, and its id is the finding's. It names nobody. */
  chart: Chart;
  /** From 0 to 1: how large the gap is, and how well the cases and the tables bear it out. */
  strength: number;
  /** A few words for a slide's caption, where some tables count only in part, or not at all. */
  scope?: string;
  guess: Guess;
  notes: TeachingNotes;
}
