import type { Role } from "@/lib/cases/case";
import type { Question } from "@/lib/engine/optional/homework";
import type { Seat } from "@/lib/engine/seat";
import { questionsFor } from "./questions";
import { briefAt, roleAt, type State } from "./state";
import type { Outline, RoleIndex } from "./terms";

/** What a seat reads: the background, and its own role. */
export interface Content extends Outline {
  title: string;
  background: string;
  scoreUnit: string;
  role: RoleIndex;
  own: Pick<Role, "brief" | "noDeal" | "points">;
  questions: Question[];
}

export function outlineOf({ issues, coalitions, needed, roles }: Outline): Outline {
  return {
    ...(issues && { issues }),
    ...(coalitions && { coalitions }),
    needed: needed ?? roles.length,
    roles: roles.map(({ id, title, veto = false }) => ({ id, title, veto })),
  };
}

export function content(seat: Seat, state: State): Content {
  const { scenario } = state;
  const role = roleAt(state, seat);
  const { brief, noDeal, points = {} } = briefAt(state, seat);
  return {
    ...outlineOf(scenario),
    title: scenario.title,
    background: scenario.background,
    scoreUnit: scenario.scoreUnit || "points",
    role,
    own: { brief, noDeal, points },
    questions: questionsFor(scenario, role).map(({ text, options, hint }) => ({
      text,
      options,
      hint,
    })),
  };
}
