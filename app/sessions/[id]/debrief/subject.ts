// Reads an address that `addressOf` wrote.

import { z } from "zod";
import { ownSession, signedInSession, whileOwn } from "@/app/_auth/instructor";
import { findActivity } from "@/lib/analysis/activities";
import { Debrief } from "@/lib/analysis/debrief";
import { runtime } from "@/lib/server/runtime";
import { givePseudonyms } from "@/lib/sessions/privacy/pseudonyms";
import type { LiveSession } from "@/lib/sessions/live-session";
import type { Table } from "@/lib/tables/table";
import type { RouteParams } from "@/app/_ui/page/params";

export interface Subject {
  debrief: Debrief;
  table: Table | null;
}

const number = z.coerce.number().pipe(z.int32().positive()).optional();
const querySchema = z.object({ activity: number, table: number });

/** With no activity named, it is the latest. */
export async function findSubject(session: LiveSession, query: unknown): Promise<Subject | null> {
  const asked = querySchema.safeParse(query).data;
  if (!asked || !session.activity) return null;
  if (session.row.pseudonyms) await givePseudonyms(session);
  const activity = await findActivity(
    runtime().sessions,
    session,
    asked.activity ?? session.activity.number,
  );
  const table = asked.table ? activity?.tables.find(({ number }) => number === asked.table) : null;
  return activity && table !== undefined
    ? { debrief: await Debrief.open(runtime().sessions, session, activity), table }
    : null;
}

type Handler = (request: Request, context: RouteParams<"id">) => Promise<Response>;

/** Gives null for something that is not there. */
type Answer = (subject: Subject, request: Request) => Promise<Response | null> | Response;

/** A route that gives a file. A paired device gets none, since a file would outlast its pairing. */
export function subjectRoute(answer: Answer): Handler {
  const handle = subjectStream(answer);
  return async (request, context) => {
    const { id } = await context.params;
    const onlyPaired = !(await signedInSession(id)) && (await ownSession(id));
    if (onlyPaired) return new Response("A paired device cannot download files.", { status: 403 });
    return handle(request, context);
  };
}

/** A route for whoever may run the session. */
export function subjectStream(answer: Answer): Handler {
  return async (request, { params }) => {
    const session = await ownSession((await params).id);
    if (!session)
      return new Response("Sign in as this session’s instructor first.", { status: 401 });
    const subject = await findSubject(
      session,
      Object.fromEntries(new URL(request.url).searchParams),
    );
    const response = subject && (await answer(subject, request));
    return response
      ? whileOwn(session, response)
      : new Response("This session has no such game, table or chart.", { status: 404 });
  };
}
