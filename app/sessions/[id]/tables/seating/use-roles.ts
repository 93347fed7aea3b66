import { useTabState } from "@/app/_ui/hooks/use-tab-state";
import type { Tables } from "@/lib/sessions/seating/plan";
import { rolesAt, withRole, type Roles } from "@/lib/sessions/seating/roles-by-hand";
import { useConsole } from "../../console";

type People = { id: string }[];

export interface Casting {
  titles: string[];
  byHand: boolean;
  setByHand(byHand: boolean): void;
  /** Everyone's role at these tables. It is empty while roles go by lot. */
  rolesOf(tables: Tables<People[number]>): Roles;
  give(table: People, person: string, role: number): void;
}

/** Null for a game with no fixed roles. This tab remembers the choices for each scenario. */
export function useRoles(scenario: string, titles: string[] | undefined): Casting | null {
  const { id } = useConsole();
  const [kept, keep] = useTabState(`roles ${id} ${scenario}`);
  if (!titles) return null;
  const chosen = JSON.parse(kept || "null") as Roles | null;
  const at = (table: People): Roles =>
    rolesAt(
      table.map((person) => person.id),
      chosen ?? {},
      titles.length,
    );
  return {
    titles,
    byHand: chosen !== null,
    setByHand: (byHand) => keep(JSON.stringify(byHand ? {} : null)),
    rolesOf: (tables) => (chosen ? Object.assign({}, ...[...tables.values()].map(at)) : {}),
    give: (table, person, role) =>
      keep(JSON.stringify({ ...chosen, ...withRole(at(table), person, role) })),
  };
}
