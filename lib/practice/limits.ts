/** Following the coach takes under 16. */
export const MOST_MOVES = 120;
