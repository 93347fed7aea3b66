import { createHash } from "node:crypto";

// No colours, which would be taken for a seat's, and nothing that praises or blames.
const PLACES = (
  "Bay Beach Brook Cape Cave Cliff Coast Cove Creek Dale Delta Dune Fen Field Fjord Forest Glen " +
  "Grove Heath Hill Isle Lake Marsh Meadow Moor Ocean Peak Pond Reef Ridge River Valley"
).split(" ");
const ANIMALS = (
  "Badger Bison Crane Deer Dove Egret Elk Falcon Finch Gecko Hare Heron Ibis Koala Lark Lemur " +
  "Lynx Marten Moose Newt Orca Osprey Otter Owl Panda Puffin Raven Robin Seal Swan Tern Wren"
).split(" ");

/**
 * A different name for each person, drawn from their random id, so that it tells nothing of who
 * they are or when they joined. Given in the order of joining, a later arrival changes nobody's.
 */
export function pseudonymsFor(personIds: Iterable<string>): Map<string, string> {
  const names = new Map<string, string>();
  const taken = new Set<string>();
  for (const id of personIds) {
    for (let attempt = 0; !names.has(id); attempt++) {
      const [place = 0, animal = 0] = createHash("sha256").update(`${id} ${attempt}`).digest();
      // Numbers come in only when the plain names are nearly used up.
      const number = attempt < 20 ? "" : ` ${attempt - 18}`;
      const name = `${PLACES[place % PLACES.length]} ${ANIMALS[animal % ANIMALS.length]}${number}`;
      if (!taken.has(name)) names.set(id, name);
      taken.add(name);
    }
  }
  return names;
}
