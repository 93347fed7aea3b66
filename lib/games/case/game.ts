// One ruleset plays every negotiation case, and a case is its scenario.

import type { Case } from "@/lib/cases/case";
import { caseSchema } from "@/lib/cases/schema";
import { defineGame } from "@/lib/engine/define-game";
import type { Game, TalkRules } from "@/lib/engine/game";
import type { Ruleset } from "@/lib/engine/ruleset";
import type { Seat } from "@/lib/engine/seat";
import { actSchema } from "./acts";
import { authoring } from "./authoring";
import { bots } from "./bots/bots";
import { BUILT_IN_CASES } from "./built-in/cases";
import { content } from "./content";
import { evolve } from "./evolve";
import { optionFields, optionsSchema } from "./options";
import { coach } from "./practice/coach";
import { jazzNight } from "./practice/jazz-night";
import { primer } from "./primer";
import { act, callLastRound, expire, timers } from "./rules/phases";
import { begin, preparing } from "./rules/preparing";
import { briefAt, initialState, sideOf, type State } from "./state";
import type { CaseGame } from "./types";
import { reportOn } from "./report/report";
import { view } from "./view";
import { awaited, caption, notice, progress } from "./wording";

export const negotiationCase: Ruleset<Case, CaseGame> = {
  id: "case",
  schema: caseSchema,
  scenarios: BUILT_IN_CASES,
  authoring,
  practices: Object.fromEntries(
    Object.keys(bots).map((style) => [
      `case-${style}`,
      { ...build(jazzNight), practice: { options: {}, bots: [style], seed: 1, coach } },
    ]),
  ),
  build,
};

function build(scenario: Case): Game<CaseGame> {
  const count = scenario.roles.length;
  return defineGame<CaseGame>({
    about: {
      id: "case",
      title: scenario.title,
      credit: scenario.credit ?? "A negotiation case",
      teaches: scenario.teaches ?? "A negotiation with confidential briefs.",
      seats: { min: count, max: 2 * count, preferred: [count] },
      roles: scenario.roles.map(({ title }) => title),
      scoreUnit: scenario.scoreUnit || "points",
      stepName: "Offer",
      minutes: scenario.minutes ?? 20,
      freeForm: true,
    },
    options: optionsSchema,
    optionFields,
    acts: actSchema,
    initial: (seatCount, options) => initialState(scenario, seatCount, options),
    evolve,
    begin,
    prompts: () => [],
    answer: () => undefined,
    act,
    timers,
    expire,
    callLastRound,
    isPreparing: (state) => state.phase === "preparing",
    primer: primer(scenario),
    preparing,
    outcome: (state) => state.outcome,
    reveal: { event: { type: "revealed" }, isDone: (state) => state.revealed },
    talk,
    content,
    view,
    notice,
    caption,
    progress,
    awaited,
    bots,
    report: reportOn(scenario),
  });
}

/** Two roles have nobody to keep a secret from, or to ally against. */
function talk(state: State, seat: Seat): TalkRules {
  const seats = sideOf(state, seat);
  return {
    open: true,
    inPrivate: state.scenario.roles.length > 2,
    ...(state.scenario.roles.length === 2 && { alliances: false }),
    team: seats.length > 1 ? { name: briefAt(state, seat).title, seats } : null,
  };
}
