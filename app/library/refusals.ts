export const SIGNED_OUT = "You are signed out. Reload the page, and sign in again.";
export const GONE = "That case or deck is gone. Reload the page.";
export const TOO_LARGE = "A case or a deck can be 1 MB at most.";
