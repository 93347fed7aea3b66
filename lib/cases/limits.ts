export const ROLES = { min: 2, max: 8 };
export const MOST_ISSUES = 10;
export const MOST_OPTIONS = 20;

/** Every possible deal is scored for every role, to find the frontier. */
export const MOST_DEALS = 200_000;

/** Sums of larger numbers could not be told apart to six decimal places. */
export const LARGEST_NUMBER = 100_000_000;

export const MOST_FILE_BYTES = 1024 * 1024;

/** In characters. */
export const LONGEST = { id: 40, unit: 20, title: 120, line: 200, text: 10_000 };
