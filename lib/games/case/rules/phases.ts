import type { Step } from "@/lib/engine/game";
import type { Timer } from "@/lib/engine/prompt";
import { refuse, type Result } from "@/lib/engine/result";
import type { Seat } from "@/lib/engine/seat";
import type { Act } from "../acts";
import { roleAt, type State } from "../state";
import type { CaseGame } from "../types";
import { propose, sign, stay, walkAway, withdraw } from "./bargaining";
import { check, prepare } from "./preparing";

/** Long enough to enter terms that were agreed aloud, and for everyone to confirm them. */
const LAST_CALL_MS = 120_000;

export function act(step: Step<CaseGame>, seat: Seat, move: Act): Result {
  const { state } = step;
  if (move.type === "prepare") return prepare(step, seat, move);
  if (move.type === "check") return check(step, seat, move);
  if (state.phase === "preparing") return refuse("The bargaining has not begun yet.");
  if (state.walkedAway.includes(roleAt(state, seat))) return refuse("You have walked away.");
  switch (move.type) {
    case "propose":
      return propose(step, seat, move);
    case "sign":
      return sign(step, seat, move);
    case "withdraw":
      return withdraw(step, seat, move.offer);
    case "walk-away":
      return walkAway(step, seat);
    case "stay":
      return stay(step, seat);
  }
}

/** The pace changes neither: the instructor has set the one, and the other ends the table. */
export function timers({ phase, options }: State): Timer[] {
  if (phase === "preparing") return [{ id: "preparation", ms: options.preparation * 60_000 }];
  return phase === "last-call" ? [{ id: "last-call", ms: LAST_CALL_MS }] : [];
}

export function expire({ state, emit }: Step<CaseGame>): void {
  if (state.phase === "preparing") emit({ type: "bargaining-began" });
  else emit({ type: "ended", ending: "out-of-time", offer: null });
}

export function callLastRound({ state, emit }: Step<CaseGame>): void {
  if (state.phase === "preparing") emit({ type: "bargaining-began" });
  if (state.phase !== "last-call") emit({ type: "last-call" });
}
