// Reads an address that `addressOf` wrote.

import { z } from "zod";
import { ownRoom, whileOwn } from "@/app/_auth/instructor";
import { findActivity } from "@/lib/debrief/activities";
import { Debrief } from "@/lib/debrief/debrief";
import { runtime } from "@/lib/runtime/current";
import { givePseudonyms } from "@/lib/sessions/privacy/pseudonyms";
import type { Room } from "@/lib/sessions/room";
import type { Table } from "@/lib/tables/table";

export interface Subject {
  debrief: Debrief;
  table: Table | null;
}

const number = z.coerce.number().pipe(z.int32().positive()).optional();
const querySchema = z.object({ activity: number, table: number });

/** With no activity named, it is the latest. */
export async function findSubject(room: Room, query: unknown): Promise<Subject | null> {
  const asked = querySchema.safeParse(query).data;
  if (!asked || !room.activity) return null;
  if (room.session.pseudonyms) await givePseudonyms(room);
  const activity = await findActivity(
    runtime().rooms,
    room,
    asked.activity ?? room.activity.number,
  );
  const table = asked.table ? activity?.tables.find(({ number }) => number === asked.table) : null;
  return activity && table !== undefined ? { debrief: new Debrief(room, activity), table } : null;
}

type Handler = (
  request: Request,
  context: { params: Promise<{ id: string }> },
) => Promise<Response>;

/** A route behind the instructor's guard. `answer` gives null for something that is not there. */
export function subjectRoute(
  answer: (subject: Subject, request: Request) => Promise<Response | null> | Response,
): Handler {
  return async (request, { params }) => {
    const room = await ownRoom((await params).id);
    if (!room) return new Response("Sign in as this session’s instructor first.", { status: 401 });
    const subject = await findSubject(room, Object.fromEntries(new URL(request.url).searchParams));
    const response = subject && (await answer(subject, request));
    return response
      ? whileOwn(room, response)
      : new Response("This session has no such game, table or chart.", { status: 404 });
  };
}
