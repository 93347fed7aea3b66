// The limits on an instructor's own slides. Browsers import this file.

const MB = 1024 * 1024;

/** In all of a session's games. With a picture on each, its file is still one that can be imported. */
export const MOST_OWN_SLIDES = 30;
export const LONGEST_SLIDE_TITLE = 70;
export const LONGEST_SLIDE_TEXT = 400;
export const MOST_SLIDE_LINES = 8;

export const LARGEST_PICTURE_MB = 25;
export const LARGEST_PICTURE_FILE = LARGEST_PICTURE_MB * MB;
/** What the browser makes of that file. It fits one server action, and one line of a backup. */
export const STORED_PICTURE = { width: 1920, height: 1080, base64: MB / 2 };
