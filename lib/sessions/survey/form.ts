// What the survey asks, and its limits. A browser imports this.

import type { Quality } from "@/lib/engine/report/player-report";
import type { Seat } from "@/lib/engine/seat";
import type { ConsentRequest } from "../privacy/terms";

export const MOST_QUESTIONS = 5;
export const LONGEST_QUESTION = 200;
export const LONGEST_ANSWER = 1000;
export const SCALE = [1, 2, 3, 4, 5] as const;

/** With fewer, a student could work out what one table-mate gave them. */
export const FEWEST_RATERS = 3;

export const QUALITY_NAMES: Record<Quality, string> = {
  influence: "Influence",
  respect: "Respect",
  trust: "Trustworthiness",
};

/** A scale runs from strongly disagree to strongly agree. */
export const QUESTION_KINDS = ["scale", "text"] as const;

export interface Wording {
  kind: (typeof QUESTION_KINDS)[number];
  text: string;
}

export interface Question extends Wording {
  id: string;
}

export type Scores = Record<Quality, number>;

/** By the question's id. One that was skipped is left out. */
export type Answers = Record<string, string | number>;

/** Which survey: an activity's number, and a table's. */
export interface SurveyPlace {
  activity: number;
  table: number;
}

export interface SurveyForm {
  /** Tells this person's draft from any other on the same browser. */
  key: string;
  /** The title of the game that it is about. */
  game: string;
  /** `player` is a place among those who sat at the table. A seat may have had several. */
  mates: { player: number; seat: Seat; name: string }[];
  questions: Question[];
}

/** What a student's page offers before, between and after games. */
export interface AfterGame {
  /** `earlier` when it is about a game before the latest. */
  survey: (SurveyPlace & { earlier: boolean }) | null;
  report: boolean;
  /** Whether one is being written in class. */
  reflection: boolean;
  consent: ConsentRequest | null;
}
