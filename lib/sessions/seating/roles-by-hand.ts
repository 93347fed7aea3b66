// Roles given by hand in the seating plan. Whatever is chosen and whoever comes or goes, a table's
// roles can be launched: none is shared while another is empty, and none has more than two people.

import { minBy, pick, range } from "es-toolkit";

/** By person, a place in the game's list of roles. */
export type Roles = Record<string, number>;

/**
 * A role for everyone at a table, which is the chosen one wherever that is possible. Those in `read`
 * keep theirs, even if that leaves another role to a bot.
 */
export function rolesAt(
  people: string[],
  chosen: Roles,
  roleCount: number,
  read: Roles = {},
): Roles {
  const given: Roles = { ...pick(read, people) };
  const holders = (role: number): number => Object.values(given).filter((r) => r === role).length;
  const empty = (): number => range(roleCount).filter((role) => holders(role) === 0).length;
  const waiting = (): string[] => people.filter((id) => !(id in given));
  for (const already of [0, 1]) {
    for (const id of waiting()) {
      const role = chosen[id] ?? roleCount;
      const canSpare = already === 0 || waiting().length > empty();
      if (role < roleCount && holders(role) === already && canSpare) given[id] = role;
    }
  }
  for (const id of waiting()) given[id] = minBy(range(roleCount), holders) ?? 0;
  return given;
}

/**
 * One table's roles with one changed. Its holder swaps, unless there is room to join them. Nothing
 * changes if it would take a role from someone in `read`.
 */
export function withRole(given: Roles, person: string, role: number, read: Roles = {}): Roles {
  const former = given[person] ?? role;
  const holders = (each: number): string[] => Object.keys(given).filter((id) => given[id] === each);
  const [holder, second] = holders(role).sort((a, b) => Number(a in read) - Number(b in read));
  const joins = !holder || (!second && holders(former).length > 1);
  if (person in read || (!joins && holder in read)) return given;
  return { ...given, ...(!joins && { [holder]: former }), [person]: role };
}
