// The server keeps nothing of a practice. The page sends all of the learner's moves each time, and
// is sent what followed from the last of them.

import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { Game } from "@/lib/engine/game";
import type { Phrase } from "@/lib/engine/phrase";
import { LEARNER } from "@/lib/engine/optional/practice";
import { accept, refuse, type Result } from "@/lib/engine/result";
import type { Deadline, SeatScene } from "@/lib/live/screens";
import { seatScene } from "@/lib/live/student-source";
import type { LiveSession } from "@/lib/sessions/live-session";
import type { JournalItem } from "@/lib/tables/journal";
import { studentCommandSchema } from "@/lib/tables/requests";
import { MOST_MOVES } from "./limits";
import { PracticeGame } from "./practice-game";

/** Bots move twice as fast as at a real table, and no wait is long enough to bore. */
const BOT_HASTE = 2;
const LONGEST_WAIT_MS = { bot: 2500, timer: 5000 };
/** The coach's words stay for at least this long. */
const READING_MS = 3000;

export const practiceSchema = z.object({
  game: z.string().max(40),
  moves: z
    .array(z.unknown())
    .max(MOST_MOVES, `A practice has room for ${MOST_MOVES} moves. Start again, or leave it.`)
    /** `after` is the `step` of the beat that was on screen. */
    .pipe(z.array(z.object({ after: z.int().min(0), request: studentCommandSchema }))),
});

export type PracticeSoFar = z.infer<typeof practiceSchema>;

/** One moment to show. */
export interface Beat {
  /** How many things have happened by themselves since the learner's last move. */
  step: number;
  /** How long after the beat before. */
  waitMs: number;
  /** Its timers are given as time left, since only the page knows when it will be shown. */
  scene: SeatScene;
  /** How much of the journal has been told. */
  told: number;
  coach: Phrase;
}

export interface Passage {
  beats: [Beat, ...Beat[]];
  journal: JournalItem[];
  /** Only the first passage has it. */
  content?: unknown;
}

const OUT_OF_STEP = refuse("This practice has lost its place. Start it again.");

/** From the last move until the learner is needed again, or the game is over. */
export function replayPractice(
  session: LiveSession,
  personId: string,
  game: Game,
  moves: PracticeSoFar["moves"],
): Result<Passage> {
  if (!game.practice) return refuse("This game has no practice.");
  const practiceGame = new PracticeGame(game, personId);
  for (const { after, request } of moves) {
    for (let step = 0; step < after; step++) if (!practiceGame.advance()) return OUT_OF_STEP;
    const taken = practiceGame.request(request);
    if (!taken.ok) return taken;
  }

  const journal = practiceGame.table.journal.of(LEARNER);
  const sight = (): Omit<Beat, "step" | "waitMs"> => ({
    scene: { ...seatScene(session, practiceGame.table, LEARNER), timers: timersOf(practiceGame) },
    told: journal.length,
    coach: practiceGame.advice().text,
  });
  let shown = sight();
  const beats: Passage["beats"] = [{ ...shown, step: 0, waitMs: 0 }];
  let shownAt = practiceGame.now;
  let readMs = 0;
  for (let step = 1, by; (by = practiceGame.advance()); step++) {
    const next = sight();
    // Something that the learner cannot see, such as another's pass, is not shown as a step.
    if (isDeepStrictEqual(untimed(next), untimed(shown))) continue;
    const gapMs = practiceGame.now - shownAt;
    const pauseMs =
      by === "bot"
        ? Math.min(gapMs / BOT_HASTE, LONGEST_WAIT_MS.bot)
        : Math.min(gapMs, LONGEST_WAIT_MS.timer);
    const saysMore = next.coach !== shown.coach;
    const waitMs = saysMore ? Math.max(pauseMs, READING_MS - readMs) : pauseMs;
    readMs = saysMore ? 0 : readMs + waitMs;
    beats.push({ ...next, step, waitMs });
    [shown, shownAt] = [next, practiceGame.now];
  }
  const content =
    moves.length === 0 ? game.content?.(LEARNER, practiceGame.table.match.state) : undefined;
  return accept({ beats, journal: [...journal], content });
}

function untimed({ scene, told }: Pick<Beat, "scene" | "told">): unknown {
  return { ...scene, timers: null, told };
}

/** Only those that will really be seen to run out, such as a majority's count of three. */
function timersOf({ table, now, isLearnersMove }: PracticeGame): Record<string, Deadline> {
  return Object.fromEntries(
    Object.entries(isLearnersMove ? {} : table.clock.shownTimers()).flatMap(([id, timer]) =>
      "endsAt" in timer && timer.ms <= LONGEST_WAIT_MS.timer
        ? [[id, { ms: timer.ms, leftMs: timer.endsAt - now }]]
        : [],
    ),
  );
}
