/** Following the coach takes under 25. */
export const MOST_MOVES = 120;
