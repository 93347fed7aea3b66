// What students are asked about research use. A browser imports this.

export const LONGEST_TERMS = 2000;

export const SUGGESTED_TERMS =
  "May your moves, ratings and scale answers from this session be used in research on negotiation? They would be kept under a pseudonym, without your name or anything that you typed.";

/** As one student sees it. */
export interface ConsentRequest {
  terms: string;
  answer: boolean | null;
}

export type ConsentCount = Record<"agreed" | "declined" | "unanswered", number>;
