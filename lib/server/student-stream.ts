// A student's event stream, poll and heartbeat. A hall has hundreds, so they are answered here:
// as a route of Next's, each request and each frame would cost several times as much.

import type { IncomingMessage, ServerResponse } from "node:http";
import { parse as parseCookies } from "cookie";
import { framesAskedFor, streamFrames, UNCACHED, type Outlet } from "@/lib/live/stream";
import { studentSource } from "@/lib/live/student-source";
import { log } from "@/lib/log";
import { callerWith, PARTICIPANT_COOKIE, type Caller } from "@/lib/sessions/joining/caller";
import { MOST_STREAMS } from "@/lib/sessions/limits";
import type { LiveSessions } from "@/lib/sessions/live-sessions";
import { signOfLife } from "@/lib/sessions/seating/stand-ins";
import { eventGzip } from "./event-gzip";
import type { Handler } from "./security-headers";

const ADDRESS = /^\/play\/(\w+)\/stream(?:\?(.*))?$/;

export function withStudentStreams(handle: Handler, sessions: LiveSessions): Handler {
  return async (request, response) => {
    const [, code, query] = ADDRESS.exec(request.url ?? "") ?? [];
    const isRead = request.method === "GET" || request.method === "HEAD";
    if (!code || !isRead) return handle(request, response);
    try {
      const token = parseCookies(request.headers.cookie ?? "")[PARTICIPANT_COOKIE];
      const caller = await callerWith(sessions, code, token);
      if (!caller || caller.person.removed) response.writeHead(401, UNCACHED).end();
      // A page that left during the search would never be seen to close.
      else if (!request.socket.destroyed)
        answer(caller, new URLSearchParams(query), request, response);
    } catch (error) {
      log.error({ error }, "A request failed.");
      if (!response.headersSent) response.writeHead(500, UNCACHED);
      response.end();
    }
  };
}

function answer(
  { session, person }: Caller,
  query: URLSearchParams,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  void signOfLife(session, person.id, false);
  if (request.method === "HEAD") return void response.writeHead(204, UNCACHED).end();

  const source = {
    ...studentSource(session, person.id),
    revoked(): boolean {
      const now = session.participants.get(person.id);
      return now?.tokenHash !== person.tokenHash || now.removed;
    },
  };
  const frames = framesAskedFor(source, query);
  if (query.has("poll")) {
    const frame = JSON.stringify(frames.next());
    response.writeHead(200, { ...UNCACHED, "Content-Type": "application/json" }).end(frame);
  } else if (session.streamsOf(person.id) >= MOST_STREAMS)
    response.writeHead(429, { "Content-Type": "text/plain" }).end("Too many pages are open.");
  else response.on("close", streamFrames(frames, source, outletTo(request, response)));
}

function outletTo(request: IncomingMessage, response: ServerResponse): Outlet {
  const gzip = request.headers["accept-encoding"]?.includes("gzip") ? eventGzip() : null;
  response.writeHead(200, {
    ...UNCACHED,
    "Content-Type": "text/event-stream",
    ...(gzip && { "Content-Encoding": "gzip" }),
  });
  let unread = 0;
  return {
    write: (event) => (unread = response.write(gzip?.(event) ?? event) ? 0 : unread + 1),
    end: () => void response.end(),
  };
}
