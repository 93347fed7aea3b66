// A one-time code moves a person to another device, and signs the old one out.

import { hashOf } from "@/lib/auth/secrets";
import { accept, refuse, type Result } from "@/lib/engine/result";
import { newSeatCode, readJoinCode } from "./join-code";
import { enter, updateIf } from "./joining";
import type { Person, Room } from "./room";
import { hasJoined } from "./standing";

export const SEAT_CODE_MS = 10 * 60_000;

export interface SeatCode {
  code: string;
  until: number;
}

/** It cancels any earlier code of theirs. */
export async function issueSeatCode(room: Room, personId: string): Promise<Result<SeatCode>> {
  if (!hasJoined(room.people.get(personId))) return refuse("That person is not in this session.");
  const code = newSeatCode();
  const seatCodeHash = hashOf(code);
  if ([...room.people.values()].some((person) => person.seatCodeHash === seatCodeHash))
    return issueSeatCode(room, personId);
  const until = Date.now() + SEAT_CODE_MS;
  await room.updatePerson(personId, { seatCodeHash, seatCodeUntil: new Date(until) });
  return accept({ code, until });
}

/** It opens a locked door too, since this is someone who is already in. */
export function redeemSeatCode(room: Room, typed: string, token: string): Promise<Result<Person>> {
  return enter(room, token, async () => {
    const person = await updateIf(
      room,
      {
        seatCodeHash: hashOf(readJoinCode(typed)),
        seatCodeUntil: { gt: new Date() },
        removed: false,
      },
      { tokenHash: hashOf(token), seatCodeHash: null, seatCodeUntil: null },
    );
    return person
      ? accept(person)
      : refuse("That seat code is wrong, used or too old. Check it, or ask for a new one.");
  });
}
