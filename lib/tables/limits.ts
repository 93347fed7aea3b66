export const LONGEST_MESSAGE = 500;
/** Enough for a class of 600 in pairs. */
export const MOST_TABLES = 300;
export const HIGHEST_TABLE_NUMBER = 999;
export const MOST_MINUTES = 240;
