/** A trial in an editor is cut short after this long, and reports the games played so far. */
export const TRIAL_SECONDS = 60;
