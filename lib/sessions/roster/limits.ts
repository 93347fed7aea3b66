export const MOST_MEGABYTES = 2;
export const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;
export const MOST_UNPACKED_MEGABYTES = 20;
/** Titles and empty rows count, so this is well above the people that a session takes. */
export const MOST_ROWS = 5000;
/** A gradebook may be wider. Its names come first, and the rest is not read. */
export const COLUMNS_READ = 60;
/** As long as an e-mail address can be. */
export const LONGEST_CELL = 254;

export const TOO_LARGE = `That is too large: a class list can have ${MOST_MEGABYTES} MB at most.`;
export const TOO_LONG = `That is too long: a class list can have ${MOST_ROWS} rows at most.`;
