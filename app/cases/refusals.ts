export const SIGNED_OUT = "You are signed out. Reload the page, and sign in again.";
export const GONE = "That case is gone. Reload the page.";
export const TOO_LARGE = "A case can be 1 MB at most.";
