import { toast } from "@/app/_ui/controls/toasts";
import type { Tables } from "@/lib/sessions/seating/plan";
import { rolesAt, withRole, type Roles } from "@/lib/sessions/seating/roles-by-hand";

type People = { id: string }[];

export interface Casting {
  titles: string[];
  /** Whether roles are given in the plan, and not by lot at the launch. */
  byHand: boolean;
  /** Absent from a plan that was made in advance, where everyone has a role. */
  setByHand?(byHand: boolean): void;
  /** The role of each who has read its brief. */
  read: Roles;
  /** Everyone's role at these tables. It is empty while roles go by lot. */
  rolesOf(tables: Tables<People[number]>): Roles;
  give(table: People, person: string, role: number): void;
}

/** `chosen` is null while roles go by lot. */
export function castingOf(
  titles: string[],
  chosen: Roles | null,
  read: Roles,
  keep: (chosen: Roles) => void,
): Casting {
  const at = (table: People): Roles =>
    rolesAt(
      table.map(({ id }) => id),
      chosen ?? {},
      titles.length,
      read,
    );
  return {
    titles,
    byHand: chosen !== null,
    read,
    rolesOf: (tables) => (chosen ? Object.assign({}, ...[...tables.values()].map(at)) : {}),
    give(table, person, role) {
      const given = withRole(at(table), person, role, read);
      if (given[person] === role) keep({ ...chosen, ...given });
      else toast("Whoever has that role has read its brief, so they keep it.", "problem");
    },
  };
}

/** The roles that nobody at a table has. Null while roles go by lot. */
export function rolesLeft(casting: Casting | null, people: People): number | null {
  if (!casting?.byHand) return null;
  const taken = new Set(Object.values(casting.rolesOf(new Map([[1, people]]))));
  return casting.titles.length - taken.size;
}
