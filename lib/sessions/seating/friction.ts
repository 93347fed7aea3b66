// How much it goes against the instructor's wishes for two people to share a table.

import type { ParticipantToSeat, Wishes } from "./plan";

/** Each outweighs any number of the next: being kept apart, belonging together, having met. */
export const APART = 1_000_000;
const TOGETHER = -1000;
/** Saving a bot matters more than new partners, and less than keeping a group together. */
export const SAVES_A_BOT = -500;

/** Between a person and a table's other people. Below 0, they belong there. */
export type Friction = (guest: ParticipantToSeat, table: readonly ParticipantToSeat[]) => number;

/** How many of the lists each pair shares. */
function pairsIn(lists: readonly string[][]): (a: string, b: string) => number {
  const listsOf = new Map<string, number[]>();
  lists.forEach((ids, index) => {
    for (const id of ids) listsOf.set(id, [...(listsOf.get(id) ?? []), index]);
  });
  return (a, b) => listsOf.get(a)?.filter((list) => listsOf.get(b)?.includes(list)).length ?? 0;
}

export function frictionOf({
  method,
  apart,
  met,
}: Pick<Wishes, "method" | "apart" | "met">): Friction {
  const keptApart = pairsIn(apart);
  const meetings = pairsIn(method === "new-partners" ? met : []);
  const together = (a: ParticipantToSeat, b: ParticipantToSeat): boolean =>
    (method === "group" && a.group !== null && a.group === b.group) ||
    (method === "table" && a.sitsAt !== null && a.sitsAt === b.sitsAt);
  const between = (a: ParticipantToSeat, b: ParticipantToSeat): number =>
    keptApart(a.id, b.id) > 0 ? APART : together(a, b) ? TOGETHER : meetings(a.id, b.id);
  return (guest, table) =>
    table.reduce((sum, other) => (other === guest ? sum : sum + between(guest, other)), 0);
}

/** The pairs at these tables who also share one of the lists. */
export function pairsAgain<Participant extends ParticipantToSeat>(
  tables: Iterable<Participant[]>,
  lists: readonly string[][],
): [Participant, Participant][] {
  const shared = pairsIn(lists);
  return [...tables].flatMap((table) =>
    table.flatMap((a, index) =>
      table
        .slice(index + 1)
        .filter((b) => shared(a.id, b.id) > 0)
        .map((b): [Participant, Participant] => [a, b]),
    ),
  );
}
