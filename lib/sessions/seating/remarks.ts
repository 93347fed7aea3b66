import { counted, listOf } from "@/lib/engine/phrase";
import type { JoinStatus } from "../joining/join-status";
import { pairsAgain } from "./friction";
import type { Places } from "./mending/mend";
import { tablesBy, type ParticipantToSeat, type Tables, type Wishes } from "./plan";

type Named = ParticipantToSeat & { name: string };

const MOST_LISTED = 6;

/** A list that stays short in a class of 600. */
export function someOf(items: readonly string[]): string {
  if (items.length <= MOST_LISTED) return listOf(items);
  return listOf([...items.slice(0, MOST_LISTED - 1), `${items.length - MOST_LISTED + 1} more`]);
}

/** They never mention who is kept apart, since the room may be reading. */
export function remarksOn(tables: Tables<Named>, wishes: Wishes): string[] {
  if (tables.size === 0 || wishes.method === "random") return [];
  const remarks = { group: onGroups, "new-partners": onPartners, table: onNumbers };
  return remarks[wishes.method](tables, wishes);
}

/** Those who have no seat. Whoever was removed is not missed. */
export function remarksOnAbsent(
  people: readonly { name: string; joinStatus: JoinStatus; here: boolean }[],
): string[] {
  const absent = (as: JoinStatus): string[] =>
    people.filter(({ here, joinStatus }) => !here && joinStatus === as).map(({ name }) => name);
  return [
    ...about("Away, and so not seated", absent("joined")),
    ...about("On the class list, but not joined", absent("expected")),
  ];
}

/** Who must be told that today differs from the plan that was printed. */
export function remarksOnMending(
  people: Named[],
  plan: Places,
  today: Places,
  roles: string[] = [],
): string[] {
  const changed = (part: "at" | "roles"): Named[] =>
    people.filter(({ id }) => id in plan[part] && plan[part][id] !== today[part][id]);
  return [
    ...about(
      "Moved from the plan",
      changed("at").map(({ id, name }) => `${name} (${plan.at[id]} to ${today.at[id]})`),
    ),
    ...about(
      "In another role",
      changed("roles").map(({ id, name }) => `${name} (${roles[today.roles[id] ?? 0]})`),
    ),
  ];
}

function about(lead: string, items: string[]): string[] {
  return items.length > 0 ? [`${lead}: ${someOf(items)}.`] : [];
}

const namesOf = (people: Named[]): string[] => people.map(({ name }) => name);

function onPartners(tables: Tables<Named>, { met }: Wishes): string[] {
  if (met.length === 0) return ["Nobody has played together yet, so every partner is new."];
  const { length } = pairsAgain(tables.values(), met);
  return [
    length === 0
      ? "Nobody shares a table with an earlier partner."
      : `${counted(length, "pair has", "pairs have")} shared a table before.`,
  ];
}

function onGroups(tables: Tables<Named>): string[] {
  const groupsAt = [...tables.values()].map((table) => [
    ...new Set(table.flatMap(({ group }) => group ?? [])),
  ]);
  const pieces = groupsAt.flat();
  if (pieces.length === 0)
    return ["Nobody here has a group. Add a class list with a group column in the Lobby."];
  const divided = new Set(pieces.filter((group, index) => pieces.indexOf(group) !== index));
  const sharing = groupsAt.filter(({ length }) => length > 1).map((each) => each.join(" with "));
  const loose = [...tables.values()].flat().filter(({ group }) => group === null);
  return [
    ...about("Split between tables", [...divided]),
    ...about("Sharing a table", sharing),
    ...about("In no group, and seated where there is room", namesOf(loose)),
  ];
}

function onNumbers(tables: Tables<Named>, { seats }: Wishes): string[] {
  const people = [...tables.values()].flat();
  const given = [...tablesBy(people, ({ sitsAt }) => sitsAt)];
  const alone = given.flatMap(([number, [first, second]]) =>
    first && !second && tables.get(number)?.includes(first) ? `${first.name} (${number})` : [],
  );
  const crowded = given.flatMap(([number, { length }]) =>
    length > seats.max ? `table ${number} (${length} people)` : [],
  );
  const moving = [...tables].flatMap(([number, table]) =>
    table.flatMap(({ name, sitsAt }) =>
      sitsAt !== null && sitsAt !== number ? `${name} (${sitsAt} to ${number})` : [],
    ),
  );
  const silent = people.filter(({ sitsAt }) => sitsAt === null);
  return [
    ...about("The only one to give their number, which may be a typo", alone),
    ...about(`Too full for ${seats.max} seats`, crowded),
    ...about("To change tables", moving),
    ...about("No number yet, and seated where there is room", namesOf(silent)),
  ];
}
