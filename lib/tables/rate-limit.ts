// Keeps one seat from flooding its table. Answers to prompts are never counted.
// The window slides, on the app's uptime. rate-limiter-flexible has only fixed windows and reads the
// wall clock, so it would allow a double burst, and name a wrong wait after the clock is set back.

import { refuse, type Refusal } from "@/lib/engine/result";
import type { Seat } from "@/lib/engine/seat";
import type { StudentCommand } from "./requests";

export const WINDOW_MS = 30_000;
export const MOST_IN_WINDOW = { messages: 20, moves: 30 };

type Kind = keyof typeof MOST_IN_WINDOW;

function kindOf(request: StudentCommand): Kind | null {
  if (request.type === "say") return "messages";
  return request.type === "move" && request.move.type === "answer" ? null : "moves";
}

export class RateLimit {
  private readonly times = new Map<`${Seat} ${Kind}`, number[]>();

  /** Counts the request, unless it is one too many. */
  admit(seat: Seat, request: StudentCommand, now: number): Refusal | null {
    const kind = kindOf(request);
    if (!kind) return null;
    const key = `${seat} ${kind}` as const;
    const recent = (this.times.get(key) ?? []).filter((at) => now - at < WINDOW_MS);
    if (recent.length >= MOST_IN_WINDOW[kind]) {
      const seconds = Math.ceil((Math.min(...recent) + WINDOW_MS - now) / 1000);
      return refuse(`That is too many ${kind} at once. Try again in ${seconds} s.`);
    }
    this.times.set(key, [...recent, now]);
    return null;
  }
}
