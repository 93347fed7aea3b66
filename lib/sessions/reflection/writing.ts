// A student's reflection: who may open it, and saving it.

import { z } from "zod";
import type { Database } from "@/lib/db/database";
import type { Reflection } from "@/lib/db/generated/client";
import { accept, refuse, type Result } from "@/lib/engine/result";
import type { LiveSession, Participant } from "../live-session";
import { deadlineText } from "./deadline";
import { LONGEST_REFLECTION, REFLECTION_TOO_LONG } from "./limits";
import { isLate, isPastDue, statusOf, textInTime, type ReflectionStatus } from "./status";
import { openReflection } from "./store";

export interface Author {
  session: LiveSession;
  person: Participant;
  /** A seat proves only that someone picked this name. */
  proof: "link" | "seat";
}

/** A reflection as the server has it, for its author. */
export interface Stored {
  text: string;
  revision: number;
  status: ReflectionStatus;
  /** Whether some of it came after the deadline. */
  late: boolean;
  due: number;
  dueText: string;
  now: number;
}

export const saveSchema = z.object({
  /** Whose page sent it, since the browser may have changed hands with that page still open. */
  author: z.string().max(100),
  /** The revision that the text was typed over. */
  base: z.int32().min(0),
  text: z.string().max(LONGEST_REFLECTION, REFLECTION_TOO_LONG),
  handIn: z.boolean(),
});

export type Save = z.infer<typeof saveSchema>;

/** The two differ, so that a seat never takes up the unsent words that a link left in a browser. */
export const authorKey = ({ person, proof }: Author): string =>
  (proof === "link" && person.studentId) || person.id;

const NEEDS_LINK = "Open your private link to see this reflection.";
export const SIGNED_OUT = "This browser is no longer signed in as you. Open your private link.";

/** A seat opens only what it wrote itself, and only for a reflection that is written in class. */
function whyBarred({ session, person, proof }: Author, stored: Reflection | null): string | null {
  const { row } = session;
  if (!row.courseId || !row.reflectionDue) return "This session has no reflection to write.";
  if (proof === "link") return null;
  if (!row.reflectionInClass || isPastDue(row, person.joinedAt.getTime())) return NEEDS_LINK;
  const isOthers = stored?.savedAt && Number(stored.seatTakenAt) !== Number(person.joinedAt);
  return isOthers ? `It was begun elsewhere. ${NEEDS_LINK}` : null;
}

function describe({ row }: LiveSession, stored: Reflection | null): Stored {
  const due = Number(row.reflectionDue);
  return {
    text: stored?.text ?? "",
    revision: stored?.revision ?? 0,
    status: statusOf(row, stored),
    late: isLate(row, stored?.savedAt ?? null),
    due,
    dueText: deadlineText(due, row.timeZone),
    now: Date.now(),
  };
}

export async function readReflection(db: Database, author: Author): Promise<Result<Stored>> {
  const stored = await db.reflection.findUnique({ where: { participantId: author.person.id } });
  const barred = whyBarred(author, stored);
  return barred ? refuse(barred) : accept(describe(author.session, stored));
}

/**
 * Gives what is stored afterwards. If that is not the text that was sent, another device saved
 * first, and the caller merges the two. Words that come after the deadline are kept, apart.
 */
export async function saveReflection(
  db: Database,
  author: Author,
  { base, text, handIn, author: writtenBy }: Save,
): Promise<Result<Stored>> {
  const { session, person, proof } = author;
  if (writtenBy !== authorKey(author)) return refuse(SIGNED_OUT);
  const read = await readReflection(db, author);
  if (!read.ok) return read;
  const isNew = read.value.revision === base && read.value.text !== text;
  if (!isNew && !(handIn && read.value.text === text)) return read;

  const stored = await openReflection(db, person.id);
  if (!stored) return refuse(SIGNED_OUT);
  const now = new Date();
  await db.reflection.updateMany({
    where: { id: stored.id, revision: read.value.revision },
    data: {
      ...(isNew && {
        text,
        revision: base + 1,
        savedAt: now,
        textWhenDue: isLate(session.row, now) ? textInTime(session.row, stored) : "",
        seatTakenAt: proof === "seat" ? person.joinedAt : null,
      }),
      ...(handIn && { sentAt: stored.sentAt ?? now }),
    },
  });
  return readReflection(db, author);
}
