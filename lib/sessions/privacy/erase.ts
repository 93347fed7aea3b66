// Erasing one person. Their moves stay, under no name, so that the games still replay.

import { Prisma } from "@/lib/db/generated/client";
import { NO_TEXT } from "@/lib/engine/phrase";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import type { Participant, LiveSession } from "../live-session";
import { unnumbered } from "../names";
import { standIn } from "../seating/stand-ins";

const SIGNED_OUT = { removed: true, tokenHash: null };

/** These say nothing of who the person is. */
type Kept = "id" | "sessionId" | "joinedAt" | "pseudonym";

/** Every other column, so that a new one does not compile until it has a blank. */
type Blank = Omit<Participant, Kept | "surveys" | "guesses" | "preparation"> & {
  surveys: never[];
  guesses: Record<string, never>;
  preparation: Record<string, never>;
};

function blankFor(id: string): Blank {
  return {
    ...SIGNED_OUT,
    erased: true,
    name: "Erased person",
    // No real name's key has a space.
    nameKey: `erased ${id}`,
    studentId: null,
    listedName: null,
    email: null,
    group: null,
    extraTime: false,
    ready: false,
    sitsAt: null,
    released: false,
    consent: null,
    attended: null,
    surveys: [],
    guesses: {},
    preparation: {},
  };
}

/** Whoever once took their name, and was left as "Not Ada" when it was freed or unmatched. */
function namedAfter(session: LiveSession, { name }: Participant): Participant[] {
  return [...session.participants.values()].filter((other) =>
    [other.name, unnumbered(other.name)].includes(`Not ${name}`),
  );
}

/** If it is cut short, the person is only signed out and removed, and can be erased again. */
export async function erasePerson(session: LiveSession, id: string): Promise<Result> {
  const person = session.participants.get(id);
  if (!person) return refuse("That person is not in this session.");
  // First they lose their voice and their seat, and what they have already sent is let through.
  await session.updateParticipant(id, SIGNED_OUT);
  await standIn(session, id, "instructor");
  await Promise.all(session.tables.map((running) => running.catchUp()));

  const where = { participantId: id };
  await session.change((writer) =>
    writer.commit(async (db) => {
      for (const { id, removed } of namedAfter(session, person))
        await db.participant.update({
          where: { id },
          data: { name: removed ? "Removed person" : "Unmatched person", nameKey: `unnamed ${id}` },
        });
      // Before the rest, so that a report which is being stored is either refused or deleted below.
      await db.participant.update({ where: { id }, data: blankFor(id) });
      // These rows stay, blank, so that every app can tell which words to drop from its memory.
      await db.message.updateMany({ where, data: { text: "" } });
      await db.userText.updateMany({ where, data: { text: NO_TEXT } });
      await db.surveyResponse.deleteMany({ where });
      await db.personalReport.deleteMany({ where });
      await db.reflection.deleteMany({ where });
      await db.pooledRatings.updateMany({
        where: { participantIds: { has: id } },
        data: { means: Prisma.DbNull },
      });
    }),
  );
  return DONE;
}
