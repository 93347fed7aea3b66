// What a table lacks and has room for, given that some people can take only one role.

import { countBy, sumBy } from "es-toolkit";
import type { Roles } from "../roles-by-hand";
import { botsBeside, type Seats } from "../table-sizes";

export const MOST_IN_A_ROLE = 2;

export interface Needs {
  seats: Seats;
  /** 0 in a game that has no fixed roles. */
  roleCount: number;
  /** The role of each who has read its brief, which must not change. */
  read: Roles;
}

type People = readonly { id: string }[];

const fixedRoles = (people: People, { read }: Needs): number[] =>
  people.flatMap(({ id }) => read[id] ?? []);

export function botsAt(people: People, needs: Needs): number {
  const fixed = fixedRoles(people, needs);
  return botsBeside(people.length - fixed.length + new Set(fixed).size, needs.seats);
}

export function hasRoleFor(id: string, people: People, { read }: Needs): boolean {
  const sharers = people.filter((other) => id in read && read[other.id] === read[id]);
  return sharers.length < MOST_IN_A_ROLE;
}

export const hasRoomFor = (id: string, people: People, needs: Needs): boolean =>
  people.length < needs.seats.max && hasRoleFor(id, people, needs);

/** The least and the most tables at which these people need no more bots than they must. */
export function tableCounts(people: People, needs: Needs, atLeast: number): [number, number] {
  const { seats } = needs;
  const fixed = fixedRoles(people, needs);
  const inRoles = Object.values(countBy(fixed, (role) => role));
  const bots = (tables: number): number =>
    Math.max(
      0,
      tables * seats.min -
        (people.length - fixed.length) -
        sumBy(inRoles, (count) => Math.min(count, tables)),
    );
  const least = Math.max(
    Math.min(atLeast, people.length),
    Math.ceil(people.length / seats.max),
    ...inRoles.map((count) => Math.ceil(count / MOST_IN_A_ROLE)),
  );
  let most = least;
  while (bots(most + 1) === bots(least)) most++;
  return [least, most];
}
