import type { Role } from "@/lib/cases/case";
import { atSeat, type Seat, type Viewer } from "@/lib/engine/seat";
import { outlineOf } from "./content";
import {
  pointsByRole,
  roleAt,
  sideOf,
  type Ending,
  type Offer,
  type Phase,
  type Preparation,
  type State,
} from "./state";
import type { Outline, RoleIndex } from "./terms";

export interface View {
  /** The issues or coalitions and the roles' titles, since the console is sent no content. */
  outline: Outline;
  phase: Phase;
  /** One for each seat. */
  roles: RoleIndex[];
  ready: Seat[];
  /** Every offer, oldest first. */
  offers: Offer[];
  walkedAway: RoleIndex[];
  ending: Ending | null;
  /** For a seat: its preparation, who on its side wants to leave, and its points once it is over. */
  own: (Preparation & { leaving: Seat[]; points: number | null }) | null;
  revealed: boolean;
  /** For the instructor, and for everyone after the reveal. */
  secrets: {
    roles: Pick<Role, "brief" | "noDeal" | "points">[];
    /** One for each seat. A student is never shown another's plan or answers. */
    preparations: Preparation[] | null;
    /** One for each role, once it is over. */
    points: number[] | null;
  } | null;
}

export function view(state: State, viewer: Viewer): View {
  const { scenario, outcome, revealed } = state;
  const points = outcome && pointsByRole(state);
  return {
    outline: outlineOf(scenario),
    phase: state.phase,
    roles: state.roles,
    ready: state.ready,
    offers: state.offers,
    walkedAway: state.walkedAway,
    ending: outcome?.ending ?? null,
    own:
      typeof viewer === "number"
        ? {
            ...atSeat(state.preparations, viewer),
            leaving: sideOf(state, viewer).filter((seat) => state.leaving.includes(seat)),
            points: points?.[roleAt(state, viewer)] ?? null,
          }
        : null,
    revealed,
    secrets:
      revealed || viewer === "instructor"
        ? {
            roles: scenario.roles.map(({ brief, noDeal, points = {} }) => ({
              brief,
              noDeal,
              points,
            })),
            preparations: viewer === "instructor" ? state.preparations : null,
            points,
          }
        : null,
  };
}
