// The guards that every page, action and route of an instructor's stands behind.

import { getServerSession, type AuthOptions } from "next-auth";
import { redirect } from "next/navigation";
import { mayRun } from "@/lib/auth/access";
import { isOwner, isValid, type Pass } from "@/lib/auth/accounts";
import { authOptions } from "@/lib/auth/options";
import { readSignOn, type SignOn } from "@/lib/auth/sign-on-settings";
import { runtime } from "@/lib/runtime/current";
import { MOST_STAFF_STREAMS } from "@/lib/sessions/limits";
import { EVERYTHING, type Room } from "@/lib/sessions/room";
import { cookieJar } from "./cookie-jar";
import { streamWhile } from "./stream-while";

export function currentSignOn(): SignOn | null {
  const settings = readSignOn(process.env);
  return settings.ok ? settings.value : null;
}

export async function currentAuthOptions(): Promise<AuthOptions> {
  const jar = await cookieJar();
  const { db, authSecret } = runtime();
  return authOptions(db, authSecret, currentSignOn(), jar);
}

async function shownPass(): Promise<Pass | undefined> {
  return (await getServerSession(await currentAuthOptions()))?.pass;
}

export async function signedInInstructor(): Promise<string | null> {
  const pass = await shownPass();
  return pass && (await isValid(runtime().db, pass)) ? pass.id : null;
}

export async function requireInstructor(): Promise<string> {
  return (await signedInInstructor()) ?? redirect("/sign-in");
}

export async function signedInOwner(): Promise<string | null> {
  const instructorId = await signedInInstructor();
  return instructorId && (await isOwner(runtime().db, instructorId)) ? instructorId : null;
}

/** The session, if whoever is signed in may run it: its instructor, or an assistant. */
export async function ownRoom(sessionId: unknown): Promise<Room | null> {
  const instructorId = await signedInInstructor();
  if (!instructorId || typeof sessionId !== "string" || !/^\w+$/.test(sessionId)) return null;
  const { db, rooms } = runtime();
  return (await mayRun(db, instructorId, sessionId)) ? rooms.find(sessionId) : null;
}

/** For pages. A session that is someone else's looks the same as one that was deleted. */
export async function requireOwnRoom(sessionId: string): Promise<Room> {
  await requireInstructor();
  return (await ownRoom(sessionId)) ?? redirect("/sessions/gone");
}

/** The session, if whoever is signed in may share, copy, export, archive and delete it: its instructor alone. */
export async function managedRoom(sessionId: unknown): Promise<Room | null> {
  const room = await ownRoom(sessionId);
  return room?.session.instructorId === (await signedInInstructor()) ? room : null;
}

/**
 * Ends a live response once the session is deleted or taken back, or the password changes. One
 * stream too many is refused, and its page polls.
 */
export async function whileOwn(room: Room, response: Response): Promise<Response> {
  if (response.headers.get("Content-Type") !== "text/event-stream") return response;
  const { db } = runtime();
  // This one is counted already.
  if (room.streamsOf(EVERYTHING) > MOST_STAFF_STREAMS) {
    await response.body?.cancel();
    return new Response("Too many pages are open.", { status: 429 });
  }
  const pass = await shownPass();
  return streamWhile(
    response,
    async () => !!pass && (await isValid(db, pass)) && mayRun(db, pass.id, room.session.id),
  );
}
