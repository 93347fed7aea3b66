import type { Reflection, Session } from "@/lib/db/generated/client";

/** `late` has writing that all came after the deadline. */
export type ReflectionStatus = "none" | "draft" | "sent" | "late";

type Writing = Pick<Reflection, "text" | "textWhenDue" | "savedAt" | "sentAt">;
type Deadline = Pick<Session, "reflectionDue">;

export function isPastDue({ reflectionDue }: Deadline, at = Date.now()): boolean {
  return reflectionDue !== null && at > reflectionDue.getTime();
}

/** What counts: the text as it stood at the deadline. */
export function textInTime(session: Deadline, { text, textWhenDue, savedAt }: Writing): string {
  return savedAt && isPastDue(session, savedAt.getTime()) ? textWhenDue : text;
}

/** The deadline hands in whatever has been saved, so forgetting the button costs nothing. */
export function statusOf(session: Deadline, writing: Writing | null | undefined): ReflectionStatus {
  if (!writing) return "none";
  if (textInTime(session, writing).trim() === "") return writing.text.trim() ? "late" : "none";
  return writing.sentAt || isPastDue(session) ? "sent" : "draft";
}
