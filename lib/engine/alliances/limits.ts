/** One that it has proposed counts, even before anyone has joined. */
export const MOST_ALLIANCES = 3;
/** Sent by one seat, and not yet answered. */
export const MOST_INVITATIONS = 4;
/** From one seat to another in a round. The second allows for a slip in the first. */
export const MOST_APPROACHES = 2;
export const LONGEST_NAME = 30;
