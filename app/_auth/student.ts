// A browser that has used a student's private link keeps it in a cookie, one link for each course.

import { cookies, headers } from "next/headers";
import type { ZodType } from "zod";
import { parse } from "@/app/_live/parse";
import {
  isSamePerson,
  joinCodesOf,
  noteLinkUsed,
  studentsWithLinks,
} from "@/lib/courses/links/links";
import type { Student } from "@/lib/db/generated/client";
import { refuse, type Result } from "@/lib/engine/result";
import type { Caller } from "@/lib/sessions/joining/caller";
import { runtime } from "@/lib/server/runtime";
import { participantOf } from "@/lib/sessions/joining/join";
import { forgettingHeaders, KEPT_SECONDS } from "./participant";

const COOKIE = "links";
const MOST_LINKS = 20;

export interface LinkedCaller extends Caller {
  student: Student;
}

/** Who this browser is on each course's list, newest course first. They are all one person. */
export async function linkedStudents(): Promise<Student[]> {
  const codes = (await cookies()).get(COOKIE)?.value.match(/[A-Z0-9]+/g);
  return codes ? studentsWithLinks(runtime().db, codes.slice(0, MOST_LINKS)) : [];
}

export async function linkedStudentIn(courseId: string | null): Promise<Student | null> {
  if (!courseId) return null;
  return (await linkedStudents()).find((student) => student.courseId === courseId) ?? null;
}

/** This browser's student in one of their sessions, whether or not they have joined it. */
export async function linkedParticipant(sessionId: unknown): Promise<LinkedCaller | null> {
  if (typeof sessionId !== "string" || !/^\w+$/.test(sessionId)) return null;
  const students = await linkedStudents();
  const session = students.length > 0 ? await runtime().sessions.find(sessionId) : null;
  const student = students.find(({ courseId }) => courseId === session?.row.courseId);
  const person = session && student && participantOf(session, student.id);
  return session && student && person && !person.erased ? { session, person, student } : null;
}

/** Guards a server action that needs the private link. */
export async function asLinkedParticipant<Sent, Value = null>(
  sessionId: unknown,
  schema: ZodType<Sent>,
  sent: unknown,
  run: (caller: LinkedCaller, sent: Sent) => Result<Value> | Promise<Result<Value>>,
): Promise<Result<Value>> {
  const caller = await linkedParticipant(sessionId);
  if (!caller) return refuse("This browser is no longer signed in. Open your private link again.");
  const parsed = parse(schema, sent);
  return parsed.ok ? run(caller, parsed.value) : parsed;
}

/** The headers that make this browser the student's. Anyone else's links and seats leave it. */
export async function signingIn(student: Student): Promise<[string, string][]> {
  await noteLinkUsed(runtime().db, student);
  const others = (await linkedStudents()).filter(({ id }) => id !== student.id);
  const isSame = others.some((other) => isSamePerson(student, other));
  const kept = others.filter(({ courseId }) => isSame && courseId !== student.courseId);
  const gone = others.filter((other) => !kept.includes(other));
  return [
    await linksHeader([student, ...kept]),
    ...forgettingHeaders(await joinCodesOf(runtime().db, gone)),
  ];
}

/** The headers that take a student's links and seats out of this browser, but for one seat. */
export async function signingOut(exceptCode: string | null): Promise<[string, string][]> {
  const students = await linkedStudents();
  if (students.length === 0) return [];
  const codes = await joinCodesOf(runtime().db, students);
  return [await linksHeader([]), ...forgettingHeaders(codes.filter((code) => code !== exceptCode))];
}

async function linksHeader(students: Student[]): Promise<[string, string]> {
  const value = students.map(({ linkToken }) => linkToken).join(".");
  const secure = (await headers()).get("x-forwarded-proto") === "https" ? "; Secure" : "";
  const reach = `Path=/; Max-Age=${value ? 2 * KEPT_SECONDS : 0}; HttpOnly; SameSite=Lax${secure}`;
  return ["Set-Cookie", `${COOKIE}=${value}; ${reach}`];
}
