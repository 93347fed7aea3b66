// Cook the Books, a game from the Pretentious Games blog. This is an independent implementation of
// its mechanics.

import { defineGame } from "@/lib/engine/define-game";
import type { TalkRules } from "@/lib/engine/game";
import type { Seat } from "@/lib/engine/seat";
import { bots } from "./bots/styles";
import { evolve } from "./evolve";
import { notice } from "./notice";
import { optionFields, optionsSchema, SEATS } from "./options";
import { practice } from "./practice";
import { primer } from "./primer";
import { report } from "./report/report";
import { begin } from "./rules/deal";
import { answer, callLastRound, expire, prompts, timers } from "./rules/phases";
import { initialState, openCompanyOf, roundInHand, type State } from "./state";
import type { CookTheBooks } from "./types";
import { view } from "./view";
import { caption, progressOf, COMPANY_NAMES, word } from "./wording";

export const cookTheBooks = defineGame<CookTheBooks>({
  about: {
    id: "cook-the-books",
    title: "Cook the Books",
    credit: "A game from the Pretentious Games blog",
    teaches: "How rivalry makes cheating feel normal, and what oversight changes.",
    seats: SEATS,
    minutes: 20,
    timers: "30 s to pick a company or a card, 60 s to read a job and 2 minutes to vote.",
  },
  options: optionsSchema,
  optionFields,
  initial: initialState,
  evolve,
  begin,
  answer,
  expire,
  callLastRound,
  prompts,
  timers,
  round: roundInHand,
  outcome: (state) => state.outcome,
  talk,
  view,
  notice,
  word,
  caption,
  progress: progressOf,
  awaited: (view) => view.waiting,
  bots,
  isBlunder: ({ dossiers: [own] }, choice) =>
    choice.type === "play" && choice.card === "audit" && own?.job !== "auditor",
  practice,
  primer,
  report,
});

/** A company's channel opens once its members are settled, and never after a blind deal. */
function talk(state: State, seat: Seat): TalkRules {
  const { options, setup, identities, members } = state;
  const channels = options.companyChannels && !setup.blindDeck && identities.length > 0;
  const company = channels ? openCompanyOf(state, seat) : null;
  return {
    open: true,
    inPrivate: options.privateMessages,
    team: company && {
      name: COMPANY_NAMES[company],
      seats: members[company].toSorted((a, b) => a - b),
    },
  };
}
