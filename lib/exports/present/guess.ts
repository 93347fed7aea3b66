// The room's guess, on students' devices. Nothing here knows the right answer.

import { z } from "zod";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import type { LiveSession, Participant } from "@/lib/sessions/live-session";
import { livePresentation, type Asked } from "./presentation";

export const guessSchema = z.object({ id: z.string().max(64), option: z.int32().nonnegative() });

/** What one student is asked, with their answer so far. */
export interface GuessPrompt extends Pick<Asked, "id" | "question" | "options"> {
  chosen: number | null;
}

/** A question is open while its slide is on the projector, until its answer has been shown. */
function openGuess(session: LiveSession): Asked | null {
  const { asked, slide } = livePresentation(session) ?? {};
  return asked && asked.slide === slide && !asked.tally ? asked : null;
}

function chosenBy({ guesses }: Participant, { id }: Asked): number | null {
  return (guesses as Record<string, number>)[id] ?? null;
}

function isPlaying(session: LiveSession, personId: string): boolean {
  return session.tableOf(personId)?.table.isOver === false;
}

export function guessFor(session: LiveSession, personId: string): GuessPrompt | null {
  const asked = openGuess(session);
  const person = session.participants.get(personId);
  if (!asked || !person || isPlaying(session, personId)) return null;
  const { id, question, options } = asked;
  return { id, question, options, chosen: chosenBy(person, asked) };
}

export function answerGuess(
  session: LiveSession,
  personId: string,
  { id, option }: z.infer<typeof guessSchema>,
): Promise<Result> {
  return session.change(async (writer) => {
    const asked = openGuess(session);
    if (asked?.id !== id) return refuse("That question has closed.");
    if (option >= asked.options.length) return refuse("That is not one of the answers.");
    // A whole class answers at once, so no other student is told.
    await writer.updateParticipant(personId, { guesses: { [id]: option } }, []);
    return DONE;
  });
}

const inRoom = ({ participants }: LiveSession): Participant[] =>
  [...participants.values()].filter(({ removed }) => !removed);

export function tallyOf(session: LiveSession, asked: Asked): number[] {
  const chosen = inRoom(session).map((person) => chosenBy(person, asked));
  return asked.options.map((_, option) => chosen.filter((each) => each === option).length);
}

export interface Turnout {
  answered: number;
  /** Those who have answered, and those whose devices are asking them now. */
  of: number;
}

/** Null unless a question is open. */
export function turnout(session: LiveSession): Turnout | null {
  const asked = openGuess(session);
  if (!asked) return null;
  const people = inRoom(session);
  const silent = people.filter((person) => chosenBy(person, asked) === null);
  const waitedFor = silent.filter(
    ({ id }) => session.presence.isHere(id) && !isPlaying(session, id),
  );
  const answered = people.length - silent.length;
  return { answered, of: answered + waitedFor.length };
}
