import type { Reflection, Session } from "@/lib/db/generated/client";

/** `late` has writing that all came after the deadline. */
export type ReflectionStatus = "none" | "draft" | "sent" | "late";

type Writing = Pick<Reflection, "text" | "textWhenDue" | "savedAt" | "sentAt">;
type Deadline = Pick<Session, "reflectionDue">;

/** For the last words before the deadline to cross a slow network. */
const GRACE_MS = 30_000;

export function isPastDue({ reflectionDue }: Deadline, at = Date.now()): boolean {
  return reflectionDue !== null && at >= reflectionDue.getTime();
}

export function isLate(session: Deadline, savedAt: Date | null): boolean {
  return savedAt !== null && isPastDue(session, savedAt.getTime() - GRACE_MS);
}

/** What counts: the text as it stood at the deadline. */
export function textInTime(session: Deadline, { text, textWhenDue, savedAt }: Writing): string {
  return isLate(session, savedAt) ? textWhenDue : text;
}

/** The deadline hands in whatever has been saved, so forgetting the button costs nothing. */
export function statusOf(session: Deadline, writing: Writing | null | undefined): ReflectionStatus {
  if (!writing) return "none";
  if (textInTime(session, writing).trim() === "") return writing.text.trim() ? "late" : "none";
  return writing.sentAt || isPastDue(session) ? "sent" : "draft";
}

export function isOpenInClass(session: Session): boolean {
  return session.courseId !== null && session.reflectionInClass && !isPastDue(session);
}

/** A one-off workshop has none. A session from a file may have brought one, with no course. */
export function hasReflections({ courseId, reflectionDue }: Session): boolean {
  return courseId !== null || reflectionDue !== null;
}
