import { levelCount } from "@/lib/cases/case";
import type { Step } from "@/lib/engine/game";
import type { Preparing } from "@/lib/engine/optional/homework";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import { atSeat, type Seat } from "@/lib/engine/seat";
import type { Act, ActOf } from "../acts";
import { questionsFor } from "../questions";
import { roleAt } from "../state";
import type { Outline, RoleIndex } from "../terms";
import type { CaseGame } from "../types";

export const preparing: Preparing<CaseGame> = {
  roleAt,
  isReady: ({ ready }, seat) => ready.includes(seat),
  actsOf({ preparations }, seat) {
    const { plan, checks } = atSeat(preparations, seat);
    const answers = checks.flatMap(({ tried }, question) =>
      tried.map((option): Act => ({ type: "check", question, option })),
    );
    return plan ? [{ type: "prepare", ...plan }, ...answers] : answers;
  },
};

/** Without `given`, chance says which roles are shared. */
export function begin({ state, random, emit }: Step<CaseGame>, given?: RoleIndex[]): void {
  const all = state.scenario.roles.map((_, role) => role);
  const roles = given ?? [...all, ...random.shuffle(all)].slice(0, state.roles.length);
  emit({ type: "roles-given", roles });
  if (state.options.preparation === 0) emit({ type: "bargaining-began" });
}

/** A plan may change until the bargaining begins. Someone who was late may still make a first one. */
export function prepare(
  step: Step<CaseGame>,
  seat: Seat,
  { target, walkAway, guesses }: ActOf<"prepare">,
): Result {
  const { scenario, phase, preparations } = step.state;
  if (phase !== "preparing" && atSeat(preparations, seat).plan)
    return refuse("The bargaining has begun, so your plan stays as it was.");
  if (target < walkAway) return refuse("Your target cannot be worse than your walk-away point.");
  const own = roleAt(step.state, seat);
  const fits =
    guesses.length === scenario.roles.length &&
    guesses.every((guess, role) => guess === null || (role !== own && isGuess(scenario, guess)));
  if (!fits) return refuse("Make one guess for each of the other roles, from those on offer.");
  step.emit({ type: "prepared", seat, plan: { target, walkAway, guesses } });
  return noteReady(step, seat);
}

function isGuess({ issues }: Outline, guess: number): boolean {
  const [first, second] = issues ?? [];
  if (!issues || !first) return true;
  return Number.isInteger(guess) && guess < (second ? issues.length : levelCount(first));
}

export function check(
  step: Step<CaseGame>,
  seat: Seat,
  { question, option }: ActOf<"check">,
): Result {
  const { state } = step;
  const asked = questionsFor(state.scenario, roleAt(state, seat))[question];
  const earlier = atSeat(state.preparations, seat).checks[question];
  if (!asked || !earlier || option >= asked.options.length)
    return refuse("That is not one of the answers.");
  if (earlier.right) return refuse("You have already got that one right.");
  if (earlier.tried.includes(option)) return refuse("You have already tried that answer.");
  step.emit({ type: "checked", seat, question, option, right: asked.right.includes(option) });
  return noteReady(step, seat);
}

function noteReady(step: Step<CaseGame>, seat: Seat): Result {
  const { preparations, ready, phase, roles } = step.state;
  const { plan, checks } = atSeat(preparations, seat);
  if (ready.includes(seat) || !plan || !checks.every(({ right }) => right)) return DONE;
  step.emit({ type: "ready", seat });
  if (phase === "preparing" && step.state.ready.length === roles.length)
    step.emit({ type: "bargaining-began" });
  return DONE;
}
