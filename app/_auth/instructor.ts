// Every instructor's page, action and route goes through one of these access checks.

import { getServerSession, type AuthOptions } from "next-auth";
import { redirect } from "next/navigation";
import { mayRun } from "@/lib/auth/access";
import { isOwner } from "@/lib/auth/accounts";
import { authOptions } from "@/lib/auth/options";
import { pairedSession } from "@/lib/auth/pairing";
import { instructorOfSignIn } from "@/lib/auth/sign-ins";
import { readSignOn, type SignOn } from "@/lib/auth/sign-on-settings";
import { runtime } from "@/lib/server/runtime";
import { MOST_STAFF_STREAMS } from "@/lib/sessions/limits";
import { EVERYTHING, type LiveSession } from "@/lib/sessions/live-session";
import { cookieJar } from "./cookie-jar";
import { deviceToken } from "./device";
import { streamWhile } from "./stream-while";

export function currentSignOn(): SignOn | null {
  const settings = readSignOn(process.env);
  return settings.ok ? settings.value : null;
}

export async function currentAuthOptions(): Promise<AuthOptions> {
  const jar = await cookieJar();
  const { db, authSecret } = runtime();
  return authOptions(db, authSecret, currentSignOn(), jar, signedInInstructor);
}

/** The id of the sign-in that this browser's cookie names. It may have ended. */
export async function currentSignIn(): Promise<string | undefined> {
  return (await getServerSession(await currentAuthOptions()))?.signIn;
}

export async function signedInInstructor(): Promise<string | null> {
  const signIn = await currentSignIn();
  return signIn ? instructorOfSignIn(runtime().db, signIn) : null;
}

export async function requireInstructor(): Promise<string> {
  return (await signedInInstructor()) ?? redirect("/sign-in");
}

export async function signedInOwner(): Promise<string | null> {
  const instructorId = await signedInInstructor();
  return instructorId && (await isOwner(runtime().db, instructorId)) ? instructorId : null;
}

/**
 * The credentials that a browser presented. A stream keeps them so that it can check access again.
 */
interface Proof {
  signIn?: string;
  device?: string;
}

async function shownProof(): Promise<Proof> {
  return { signIn: await currentSignIn(), device: await deviceToken() };
}

async function admits({ signIn, device }: Proof, sessionId: string): Promise<boolean> {
  const { db } = runtime();
  const instructorId = signIn && (await instructorOfSignIn(db, signIn));
  if (instructorId && (await mayRun(db, instructorId, sessionId))) return true;
  return !!device && (await pairedSession(db, device)) === sessionId;
}

async function sessionOpenTo(proof: Proof, sessionId: unknown): Promise<LiveSession | null> {
  if (typeof sessionId !== "string" || !/^\w+$/.test(sessionId)) return null;
  return (await admits(proof, sessionId)) ? runtime().sessions.find(sessionId) : null;
}

/** The session, if this browser may run it: its instructor's, an assistant's, or a paired device. */
export async function ownSession(sessionId: unknown): Promise<LiveSession | null> {
  return sessionOpenTo(await shownProof(), sessionId);
}

/**
 * As `ownSession`, but never for a paired device. It guards downloads, erasure and pairing itself.
 */
export async function signedInSession(sessionId: unknown): Promise<LiveSession | null> {
  return sessionOpenTo({ signIn: await currentSignIn() }, sessionId);
}

/** For pages. A session that is someone else's looks the same as one that was deleted. */
export async function requireOwnSession(sessionId: string): Promise<LiveSession> {
  const session = await ownSession(sessionId);
  if (session) return session;
  await requireInstructor();
  redirect("/sessions/gone");
}

/** The session, if whoever is signed in may share, copy, export, archive and delete it: its instructor alone. */
export async function managedSession(sessionId: unknown): Promise<LiveSession | null> {
  const session = await signedInSession(sessionId);
  return session?.row.instructorId === (await signedInInstructor()) ? session : null;
}

/**
 * Ends a live response when the session is deleted or unshared, or its sign-in or pairing ends. A
 * stream over the limit is refused, and its page polls instead.
 */
export async function whileOwn(session: LiveSession, response: Response): Promise<Response> {
  if (response.headers.get("Content-Type") !== "text/event-stream") return response;
  // The count already includes this stream.
  if (session.streamsOf(EVERYTHING) > MOST_STAFF_STREAMS) {
    await response.body?.cancel();
    return new Response("Too many pages are open.", { status: 429 });
  }
  const proof = await shownProof();
  return streamWhile(response, () => admits(proof, session.row.id));
}

/** The link uses the students' address, since the inviter may be on localhost. */
export function invitationLink(token: string): string {
  return `${runtime().network().automatic}/invitation/${token}`;
}
