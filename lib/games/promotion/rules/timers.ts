// How long each question stays open. Every length follows from what the whole table can see.

import { pacedMs, type Pace } from "@/lib/engine/pace";
import type { Timer } from "@/lib/engine/prompt";
import type { Viewer } from "@/lib/engine/seat";
import type { Question, State } from "../state";

const SECONDS = { turn: 90, other: 20, lobbying: 30 };
/**
 * A window is timed even with timers off, since nobody can be shown as the one who is late. It is
 * never under 4 s, which a slow connection needs.
 */
const WINDOW_SECONDS: Record<Pace, { quiet: number; called: number; hold: number; join: number }> =
  {
    brisk: { quiet: 4, called: 7, hold: 20, join: 13 },
    standard: { quiet: 4, called: 10, hold: 20, join: 20 },
    relaxed: { quiet: 7, called: 17, hold: 30, join: 33 },
    off: { quiet: 7, called: 30, hold: 60, join: 33 },
  };
const SHORTEST_WINDOW_MS = 2000;

export const idOf = ({ number }: Question): string => `question-${number}`;
export const quietIdOf = ({ number }: Question): string => `quiet-${number}`;

export function timers(state: State, pace: Pace): Timer[] {
  const { question } = state;
  const ms = question && allowedMs(state, question, pace);
  if (!question || ms === null) return [];
  const id = idOf(question);
  const whole =
    question.waiting.length === 0 ? { id, ms, cutToMs: SHORTEST_WINDOW_MS } : { id, ms };
  if (!hasQuietTimer(question)) return [whole];
  return [whole, { id: quietIdOf(question), ms: WINDOW_SECONDS[pace].quiet * 1000 }];
}

/** The timer that tells this viewer how long they can count on. */
export function timerFor(question: Question, viewer: Viewer): string {
  const { asked, called, holders } = question;
  const isQuiet = typeof viewer === "number" && asked.includes(viewer) && !called.includes(viewer);
  return isQuiet && holders.length === 0 && hasQuietTimer(question)
    ? quietIdOf(question)
    : idOf(question);
}

/** Where some have longer, a second timer ends the time of the rest, so that none need pass. */
function hasQuietTimer({ asked, called, holders, narrowed }: Question): boolean {
  return !narrowed && called.length + holders.length > 0 && called.length < asked.length;
}

function allowedMs(
  { play }: State,
  { kind, called, holders }: Question,
  pace: Pace,
): number | null {
  const window = WINDOW_SECONDS[pace];
  switch (kind) {
    case "challenge":
      return 1000 * (window[called.length > 0 ? "called" : "quiet"] + holders.length * window.hold);
    case "join":
      return 1000 * window.join;
    case "turn":
    case "trading":
      return pacedMs(pace, SECONDS.turn);
    default: {
      const ms = pacedMs(pace, SECONDS.other);
      return ms && kind === "vote" && play?.lobbied ? ms + SECONDS.lobbying * 1000 : ms;
    }
  }
}
