// Roles given by hand in the seating plan. Whatever is chosen and whoever comes or goes, a table's
// roles can be launched: none is shared while another is empty, and none has more than two people.

import { minBy, range } from "es-toolkit";

/** By person, a place in the game's list of roles. */
export type Roles = Record<string, number>;

/** A role for everyone at a table, which is the chosen one wherever that is possible. */
export function rolesAt(people: string[], chosen: Roles, roleCount: number): Roles {
  const given: Roles = {};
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

/** One table's roles with one changed. Its holder swaps, unless there is room to join them. */
export function withRole(given: Roles, person: string, role: number): Roles {
  const former = given[person] ?? role;
  const holders = (each: number): string[] => Object.keys(given).filter((id) => given[id] === each);
  const [holder, second] = holders(role);
  const joins = !holder || (!second && holders(former).length > 1);
  return { ...given, ...(!joins && { [holder]: former }), [person]: role };
}
