import type { Phrase } from "../phrase";
import type { Random } from "../random";
import type { Seat } from "../seat";
import type { AllianceState } from "./state";

// Two lists, so that the name of an open alliance depends on no secret one.
const OPEN = [
  "Coffee Club",
  "Lunch Bunch",
  "Car Pool",
  "Third Floor",
  "Early Shift",
  "Window Desks",
  "Task Force",
  "Steering Group",
  "Quiz Team",
  "Tea Round",
  "Working Party",
  "Social Committee",
  "Hot Desks",
  "Front Office",
  "Book Club",
  "Away Day",
];
const SECRET = [
  "Back Stairs",
  "Night Shift",
  "Supply Cupboard",
  "Blind Copy",
  "Fire Escape",
  "Small Print",
  "Bottom Drawer",
  "Closed Door",
];

export function chooseName(
  { pacts }: AllianceState,
  founder: Seat,
  secret: boolean,
  random: Random,
): Phrase {
  const names = (secret ? SECRET : OPEN).map((name) => `“${name}”`);
  const known = pacts.filter((pact) => !pact.secret || pact.members.includes(founder));
  const free = names.filter((name) => known.every((pact) => pact.name !== name));
  return random.pick(free.length > 0 ? free : names);
}

/** Drawn, because a number in a series would count the secret ones. */
export function chooseId(random: Random): string {
  return [0, 1].map(() => random.int(36 ** 4, 36 ** 5 - 1).toString(36)).join("");
}
