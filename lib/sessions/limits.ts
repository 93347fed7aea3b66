export const LONGEST_NAME = 40;
export const LONGEST_TITLE = 80;
export const MOST_PARTICIPANTS = 1000;
export const SAMPLE_TABLES = 6;
/** Open at once for one student. Further pages poll. */
export const MOST_STREAMS = 10;
/** Open at once for one session, on all the screens of its instructor and assistants. */
export const MOST_STAFF_STREAMS = 50;

/** Next's own limit on a server action, past which it would answer only that it had failed. */
export const LARGEST_ACTION_BYTES = 1024 * 1024;
export const ACTION_TOO_LARGE = "That is too much to send at once. The limit is 1 MB.";

export const MOST_PLANNED_GAMES = 8;
