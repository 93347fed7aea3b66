// Searches the list of sessions. It runs in the browser, so that a search answers each key.

import type { SessionSummary } from "./listing";
import { nameKey } from "./names";

type Findable = Pick<SessionSummary, "title" | "course" | "code">;

/** Every word must be in the title, the course or the code, whatever its case and accents. */
export function search<Session extends Findable>(sessions: Session[], typed: string): Session[] {
  const words = typed.split(/\s+/).map(nameKey);
  return sessions.filter(({ title, course, code }) => {
    const keys = [title, course ?? "", code].map(nameKey);
    return words.every((word) => keys.some((key) => key.includes(word)));
  });
}
