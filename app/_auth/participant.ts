// A participant has no account. A cookie for each session says who they are.

import { cookies } from "next/headers";
import { runtime } from "@/lib/runtime/current";
import { readJoinCode } from "@/lib/sessions/join-code";
import { personWith } from "@/lib/sessions/joining";
import type { Person, Room } from "@/lib/sessions/room";

const COOKIE = "participant";
const KEPT_SECONDS = 180 * 24 * 60 * 60;

export interface Participant {
  room: Room;
  person: Person;
}

export async function roomWithCode(code: unknown): Promise<Room | null> {
  return typeof code === "string" ? runtime().rooms.findByCode(readJoinCode(code)) : null;
}

export async function participantToken(): Promise<string | undefined> {
  return (await cookies()).get(COOKIE)?.value;
}

/** Whose browser this is, even if they have been removed. */
export async function knownPerson(code: unknown): Promise<Participant | null> {
  const token = await participantToken();
  const room = token ? await roomWithCode(code) : null;
  const person = room && token && personWith(room, token);
  return room && person ? { room, person } : null;
}

export async function currentParticipant(code: unknown): Promise<Participant | null> {
  const known = await knownPerson(code);
  return known?.person.removed ? null : known;
}

export async function rememberParticipant(room: Room, token: string): Promise<void> {
  (await cookies()).set(COOKIE, token, {
    path: `/play/${room.session.code}`,
    httpOnly: true,
    sameSite: "lax",
    maxAge: KEPT_SECONDS,
  });
}
