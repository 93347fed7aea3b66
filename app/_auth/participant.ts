import { cookies, headers } from "next/headers";
import { runtime } from "@/lib/server/runtime";
import { readJoinCode } from "@/lib/sessions/joining/join-code";
import {
  callerWith,
  PARTICIPANT_COOKIE as COOKIE,
  type Caller,
} from "@/lib/sessions/joining/caller";
import type { LiveSession } from "@/lib/sessions/live-session";
import { cookieJar } from "./cookie-jar";
import type { ZodType } from "zod";
import { parse } from "@/app/_live/parse";
import { refuse, type Result } from "@/lib/engine/result";

export const KEPT_SECONDS = 180 * 24 * 60 * 60;

/**
 * Takes the last address in the header, since that is the one that a proxy on this computer adds.
 */
export async function askersAddress(): Promise<string> {
  return (await headers()).get("x-forwarded-for")?.split(",").at(-1)?.trim() ?? "";
}

/**
 * Looks up a session for someone who has not joined. Wrong codes are slowed down, to stop guessing.
 */
export async function sessionWithCode(code: unknown): Promise<LiveSession | null> {
  if (typeof code !== "string") return null;
  const session = await runtime().sessions.findByCode(readJoinCode(code));
  await runtime().guessLimiters.joinCodes.after(await askersAddress(), session !== null);
  return session;
}

export async function participantToken(): Promise<string | undefined> {
  return (await cookies()).get(COOKIE)?.value;
}

/** Whose browser this is, even if they have been removed. */
export async function knownPerson(code: unknown): Promise<Caller | null> {
  if (typeof code !== "string") return null;
  return callerWith(runtime().sessions, code, await participantToken());
}

export async function currentParticipant(code: unknown): Promise<Caller | null> {
  const known = await knownPerson(code);
  return known?.person.removed ? null : known;
}

export async function rememberParticipant(session: LiveSession, token: string): Promise<void> {
  (await cookieJar()).set(COOKIE, token, {
    path: `/play/${session.row.code}`,
    maxAge: KEPT_SECONDS,
  });
}

export async function forgetParticipant(session: LiveSession): Promise<void> {
  (await cookieJar()).set(COOKIE, "", { path: `/play/${session.row.code}`, maxAge: 0 });
}

/** Next's jar holds one cookie of a name, so only a route can remove several sessions' at once. */
export function forgettingHeaders(codes: string[]): [string, string][] {
  return codes.map((code) => ["Set-Cookie", `${COOKIE}=; Path=/play/${code}; Max-Age=0`]);
}

/** Guards a participant's server action. It identifies the caller and validates what they sent. */
export async function asParticipant<Sent, Value = null>(
  code: unknown,
  schema: ZodType<Sent>,
  sent: unknown,
  run: (
    session: LiveSession,
    personId: string,
    sent: Sent,
  ) => Result<Value> | Promise<Result<Value>>,
): Promise<Result<Value>> {
  const participant = await currentParticipant(code);
  if (!participant) return refuse("You are not in this session. Reload the page to join.");
  const parsed = parse(schema, sent);
  return parsed.ok ? run(participant.session, participant.person.id, parsed.value) : parsed;
}
