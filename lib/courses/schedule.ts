// A course's sessions: when each meets, and for which section.

import { pick, range } from "es-toolkit";
import { z } from "zod";
import type { Course, Session } from "@/lib/db/generated/client";
import { accept, refuse, type Result } from "@/lib/engine/result";
import { LONGEST_TITLE } from "@/lib/sessions/limits";
import type { LiveSession } from "@/lib/sessions/live-session";
import { titleSchema } from "@/lib/sessions/name-schemas";
import { timeZoneSchema } from "@/lib/sessions/time-zone";
import { studentsOf } from "./course";
import { MOST_SESSIONS, MOST_WEEKS, TOO_MANY_SESSIONS } from "./limits";
import { optionalCell } from "./list/entry";
import { bringInStep } from "./list/in-step";
import { sectionsOf } from "./sections";
import type { CourseServices } from "./services";

const NO_DAY = "Choose a date between the years 2000 and 2099.";
export const daySchema = z.iso.date(NO_DAY).startsWith("20", NO_DAY);

export const meetingSchema = z.object({
  title: titleSchema,
  date: daySchema.nullable().default(null),
  section: optionalCell.default(null),
});

const WEEKS = `Choose from 1 to ${MOST_WEEKS} weeks.`;
export const seriesSchema = meetingSchema.extend({
  weeks: z.int(WEEKS).min(1, WEEKS).max(MOST_WEEKS, WEEKS).default(1),
  timeZone: timeZoneSchema.nullable().catch(null).default(null),
});

type Meeting = z.infer<typeof meetingSchema> & Partial<Pick<Session, "timeZone">>;

/** What an instructor sets once for a class. Above all, one that is asked for consent stays asked. */
const INHERITED = ["consentTerms", "pseudonyms", "adapter", "publicUrl", "timeZone"] as const;

export async function addSession(
  { db, sessions }: CourseServices,
  { id: courseId, instructorId }: Course,
  { timeZone, ...meeting }: Meeting,
): Promise<Result<LiveSession>> {
  const others = await db.session.findMany({ where: { courseId }, orderBy: { createdAt: "desc" } });
  if (others.length >= MOST_SESSIONS) return refuse(TOO_MANY_SESSIONS);
  const inherited = others[0] && pick(others[0], INHERITED);
  const session = await sessions.create({
    ...{ ...inherited, ...meeting, instructorId, courseId },
    timeZone: timeZone ?? inherited?.timeZone,
  });
  await bringInStep(session);
  return accept(session);
}

/** One session a week, counted on from a number at the end of the title. Gives the first one's id. */
export async function addSeries(
  services: CourseServices,
  course: Course,
  { weeks, ...first }: z.infer<typeof seriesSchema>,
): Promise<Result<string>> {
  const { db } = services;
  if ((await db.session.count({ where: { courseId: course.id } })) + weeks > MOST_SESSIONS)
    return refuse(TOO_MANY_SESSIONS);
  const { section } = first;
  if (section !== null && !sectionsOf(await studentsOf(db, course.id)).includes(section))
    return refuse(`Nobody on the list is in the section “${section}”.`);
  let firstId: string | undefined;
  for (const week of range(weeks)) {
    const title = first.title.replace(/(?<!\d)\d{1,2}$/, (number) => String(Number(number) + week));
    const added = await addSession(services, course, {
      ...first,
      title: title.length > LONGEST_TITLE ? first.title : title,
      date: first.date && daysAfter(first.date, 7 * week),
    });
    if (!added.ok) return added;
    firstId ??= added.value.row.id;
  }
  return accept(firstId ?? "");
}

function daysAfter(day: string, days: number): string {
  const date = new Date(day);
  date.setUTCDate(date.getUTCDate() + days);
  return date.toISOString().slice(0, 10);
}
