import type { Seat } from "@/lib/engine/seat";
import type { Ending, Plan } from "./state";
import type { RoleIndex, Terms } from "./terms";

export type Event =
  /** One role for each seat. */
  | { type: "roles-given"; roles: RoleIndex[] }
  | { type: "prepared"; seat: Seat; plan: Plan }
  | { type: "checked"; seat: Seat; question: number; option: number; right: boolean }
  | { type: "ready"; seat: Seat }
  | { type: "bargaining-began" }
  /** The seat signs it too, and its role's earlier offer is replaced. */
  | {
      type: "proposed";
      offer: number;
      seat: Seat;
      terms: Terms;
      counters: number | null;
      agreed: boolean;
    }
  | { type: "signed"; offer: number; seat: Seat }
  | { type: "unsigned"; offer: number; seat: Seat }
  | { type: "withdrawn"; offer: number; seat: Seat }
  /** One of two who share a role wants to walk away, or no longer does. */
  | { type: "leaving"; seat: Seat; leaving: boolean }
  /** Its signatures go, and so do the offers that cannot be made without it. */
  | { type: "walked-away"; role: RoleIndex }
  | { type: "last-call" }
  | { type: "ended"; ending: Ending; offer: number | null }
  | { type: "revealed" };
