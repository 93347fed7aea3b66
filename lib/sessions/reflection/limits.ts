/** In characters, which is about 3,000 words. */
export const LONGEST_REFLECTION = 20_000;
export const REFLECTION_TOO_LONG = "A reflection can have 20,000 characters at most.";
export const LONGEST_PROMPT = 2000;
export const LONGEST_COMMENT = 4000;
export const HIGHEST_MARK = 1000;
export const MOST_MINUTES_IN_CLASS = 180;
