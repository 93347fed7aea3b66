// A copy is built from an explicit list of settings, so that a column added later is never copied
// by accident.

import type { Prisma, Session } from "@/lib/db/generated/client";
import { listingOf } from "./joining/identity";
import { readLaunchSettings } from "./launch/settings";
import { copyLesson } from "./lesson/lesson";
import type { LiveSession } from "./live-session";
import type { LiveSessions } from "./live-sessions";
import { copySlidePlans } from "./slide-plans";
import { askedQuestions, saveQuestions } from "./survey/questions";

/**
 * A new session with the same options, survey questions, slides and class list, and nothing that
 * happened. `fill` gives it its people in some other way, and answers as `copyClassList` does.
 */
export async function duplicate(
  sessions: LiveSessions,
  original: LiveSession,
  labels: Pick<Session, "title"> & Partial<Pick<Session, "courseId" | "date" | "section">>,
  fill = (copy: LiveSession) => copyClassList(original, copy),
): Promise<LiveSession> {
  const { instructorId, simulated, launchSettings, adapter, publicUrl, consentTerms } =
    original.row;
  const { timeZone, pseudonyms } = original.row;
  const copy = await sessions.create({
    ...labels,
    ...{ instructorId, simulated, adapter, publicUrl, consentTerms, timeZone, pseudonyms },
  });
  const newIds = await fill(copy);
  if (launchSettings) {
    const { seating, ...settings } = readLaunchSettings(launchSettings, await original.scenarios());
    const apart = seating.apart
      .map((ids) => ids.flatMap((id) => newIds.get(id) ?? []))
      .filter(({ length }) => length > 1);
    const copied = { ...settings, seating: { ...seating, apart } };
    await copy.update({ launchSettings: copied as Prisma.InputJsonValue });
  }
  await saveQuestions(copy, askedQuestions(original));
  await copySlidePlans(original, copy);
  await copyLesson(original, copy);
  return copy;
}

/**
 * The names on the list, and any other with longer timers, for their owners to pick again. Whoever
 * was removed is left out.
 * Gives each one's id in the copy, by their id in the original.
 */
export async function copyClassList(
  original: LiveSession,
  copy: LiveSession,
): Promise<Map<string, string>> {
  const kept = [...original.participants.values()].filter(
    ({ removed, listedName, extraTime }) => !removed && (listedName !== null || extraTime),
  );
  const formerIds = new Map(kept.map(({ id, name }) => [name, id]));
  const data = kept.map((person) => ({
    sessionId: copy.row.id,
    ...listingOf(person),
    studentId: null,
  }));
  const people = await copy.change((writer) =>
    writer.saveParticipants((db) => db.participant.createManyAndReturn({ data })),
  );
  return new Map(people.map(({ id, name }) => [formerIds.get(name) ?? "", id]));
}
