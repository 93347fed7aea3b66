export const LONGEST_MESSAGE = 500;
export const MOST_TABLES = 150;
export const MOST_MINUTES = 240;
