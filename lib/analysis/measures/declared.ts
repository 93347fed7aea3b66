// Who was in an alliance, and when.

import type { Seat } from "@/lib/engine/seat";
import type { Alliance, When } from "@/lib/engine/report/relationships";

/** A time during which an alliance had the same members. */
export interface Stretch {
  members: Seat[];
  from: When;
  /** Null while it lasts. */
  to: When | null;
}

export function stretchesOf({ memberships }: Alliance): Stretch[] {
  const changes = memberships
    .flatMap(({ seat, joined, left }) => [
      { seat, when: joined, joins: true },
      ...(left ? [{ seat, when: left, joins: false }] : []),
    ])
    .sort((a, b) => compareWhen(a.when, b.when));
  const members = new Set<Seat>();
  return changes.flatMap(({ seat, when, joins }, index) => {
    members[joins ? "add" : "delete"](seat);
    const to = changes[index + 1]?.when ?? null;
    if (members.size < 2 || (to && compareWhen(when, to) === 0)) return [];
    return [{ members: [...members].sort((a, b) => a - b), from: when, to }];
  });
}

/** Alliances change between the game's events, so the clock settles a tie. */
export function compareWhen(a: When, b: When): number {
  return a.event - b.event || (a.at ?? 0) - (b.at ?? 0);
}

/** Whether both were members as the game's event of this number happened. */
export function bindsAt({ memberships }: Alliance, event: number, ...seats: Seat[]): boolean {
  return seats.every((member) =>
    memberships.some(
      ({ seat, joined, left }) =>
        seat === member && joined.event < event && (!left || left.event >= event),
    ),
  );
}
