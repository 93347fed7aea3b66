// A participant has no account. A cookie for each session says who they are.

import { cookies, headers } from "next/headers";
import { runtime } from "@/lib/server/runtime";
import { readJoinCode } from "@/lib/sessions/joining/join-code";
import { personWith } from "@/lib/sessions/joining/join";
import type { Person, Room } from "@/lib/sessions/live-session";
import { cookieJar } from "./cookie-jar";

const COOKIE = "participant";
const KEPT_SECONDS = 180 * 24 * 60 * 60;

export interface Participant {
  room: Room;
  person: Person;
}

/** The last in the header, since that is the one which a proxy on this computer adds. */
export async function askersAddress(): Promise<string> {
  return (await headers()).get("x-forwarded-for")?.split(",").at(-1)?.trim() ?? "";
}

/** For a stranger, who will learn whether the code was right. */
export async function roomWithCode(code: unknown): Promise<Room | null> {
  if (typeof code !== "string") return null;
  const room = await findRoom(code);
  await runtime().brakes.joinCodes.after(await askersAddress(), room !== null);
  return room;
}

function findRoom(code: string): Promise<Room | null> {
  return runtime().rooms.findByCode(readJoinCode(code));
}

export async function participantToken(): Promise<string | undefined> {
  return (await cookies()).get(COOKIE)?.value;
}

/** Whose browser this is, even if they have been removed. */
export async function knownPerson(code: unknown): Promise<Participant | null> {
  const token = await participantToken();
  if (!token || typeof code !== "string") return null;
  const room = await findRoom(code);
  const person = room && personWith(room, token);
  return room && person ? { room, person } : null;
}

export async function currentParticipant(code: unknown): Promise<Participant | null> {
  const known = await knownPerson(code);
  return known?.person.removed ? null : known;
}

export async function rememberParticipant(room: Room, token: string): Promise<void> {
  (await cookieJar()).set(COOKIE, token, {
    path: `/play/${room.session.code}`,
    maxAge: KEPT_SECONDS,
  });
}

export async function forgetParticipant(room: Room): Promise<void> {
  (await cookieJar()).set(COOKIE, "", { path: `/play/${room.session.code}`, maxAge: 0 });
}
