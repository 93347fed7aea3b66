// A person signs their device out, or whoever has borrowed it does.

import { isKeptApart, noDevice, UNCLAIMED } from "./identity";
import { whyClosed } from "./join";
import type { Person, Room } from "../live-session";
import { readRoom } from "../read-session";

/** Once a game may refer to someone, a name is not enough to get back in, and it takes a seat code. */
function mayRejoinByName(room: Room, person: Person): boolean {
  return room.activity === null && !person.removed && whyClosed(room) === null;
}

/** A seat is kept for them, as for anyone who drops out. */
export function leave(room: Room, { id, tokenHash }: Person): Promise<void> {
  return room.queue.run(async () => {
    const person = room.people.get(id);
    if (person?.tokenHash !== tokenHash) return;
    if (!mayRejoinByName(room, person)) return room.updatePerson(id, noDevice());
    if (person.listedName !== null || person.extraTime || isKeptApart(room, id))
      return room.updatePerson(id, UNCLAIMED);
    await room.services.db.participant.deleteMany({ where: { id, tokenHash } });
    await readRoom(room);
    room.changed([id]);
  });
}
