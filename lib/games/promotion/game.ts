// Promotion, a game by Nir Halevy. This is an independent implementation of its mechanics.

import { defineGame } from "@/lib/engine/define-game";
import type { Game } from "@/lib/engine/game";
import type { Ruleset } from "@/lib/engine/ruleset";
import { authoring } from "./authoring/authoring";
import { bots } from "./bots/bots";
import { asIdeas } from "./card";
import { evolve } from "./evolve";
import { actSchema } from "./moves";
import { notice } from "./notice";
import { optionFields, optionsSchema } from "./options";
import { withPaper } from "./paper/game";
import { practice } from "./practice";
import { primer } from "./primer";
import { report } from "./report/report";
import { act } from "./rules/acts";
import { answer, expire, prompts } from "./rules/asking";
import { timers } from "./rules/timers";
import { begin, callLastRound } from "./rules/turns";
import { cardsOf, scenarioSchema, type Scenario } from "./scenario";
import { standardDeck } from "./standard-deck";
import { initialState, roundOf } from "./state";
import type { Promotion } from "./types";
import { view } from "./view";
import { caption, progressOf, word } from "./wording/wording";

function build(scenario: Scenario): Game<Promotion> {
  const { title, seats } = scenario;
  const cards = cardsOf(scenario);
  return defineGame<Promotion>({
    about: {
      id: "promotion",
      title,
      credit: "A game by Nir Halevy",
      teaches: `${cards.words.power} against ${asIdeas(cards.words).status}, favours and grudges, and when it is safe to be seen ahead.`,
      seats,
      minutes: 40,
      timers:
        "90 s for a turn, 4 s to challenge (10 s if a card names you or could win) and 20 s for anything else.",
    },
    options: optionsSchema,
    optionFields: optionFields(cards),
    acts: actSchema,
    initial: (seatCount, options) => initialState(seatCount, options, cards),
    evolve,
    begin,
    answer,
    act,
    expire,
    callLastRound,
    prompts,
    timers,
    round: roundOf,
    turn: (state) => state.turn,
    outcome: (state) => state.outcome,
    talk: () => ({ open: true, inPrivate: true, team: null }),
    content: () => cards,
    view,
    notice,
    word: (notice) => word(notice, cards),
    caption: (view) => caption(view, cards),
    progress: progressOf,
    awaited: (view) => view.question?.waiting ?? [],
    bots: bots(cards),
    practice: practice(cards),
    primer: primer(cards),
    report: report(cards),
  });
}

export const promotion: Ruleset<Scenario, Promotion> = {
  id: "promotion",
  schema: scenarioSchema,
  scenarios: { promotion: standardDeck },
  authoring,
  build: (scenario) => withPaper(build(scenario), cardsOf(scenario)),
};
