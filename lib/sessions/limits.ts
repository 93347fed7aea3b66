export const LONGEST_NAME = 40;
export const LONGEST_TITLE = 80;
export const MOST_PARTICIPANTS = 1000;
export const SAMPLE_TABLES = 6;
/** Open at once for one student. Further pages poll. */
export const MOST_STREAMS = 10;
/** Open at once for one session, on all the screens of its instructor and assistants. */
export const MOST_STAFF_STREAMS = 50;
