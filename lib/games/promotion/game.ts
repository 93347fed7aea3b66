// Promotion, a game by Nir Halevy. This is an independent implementation of its mechanics.

import { defineGame } from "@/lib/engine/define-game";
import { bots } from "./bots/bots";
import { evolve } from "./evolve";
import { actSchema } from "./moves";
import { notice } from "./notice";
import { optionFields, optionsSchema, SEATS } from "./options";
import { practice } from "./practice";
import { report } from "./report/report";
import { act } from "./rules/acts";
import { answer, expire, prompts, timers } from "./rules/asking";
import { begin, callLastRound } from "./rules/turns";
import { initialState, roundOf } from "./state";
import type { Promotion } from "./types";
import { view } from "./view";
import { caption, progressOf, word } from "./wording";

export const promotion = defineGame<Promotion>({
  about: {
    id: "promotion",
    title: "Promotion",
    credit: "A game by Nir Halevy",
    teaches: "Power against status, favours and grudges, and when it is safe to be seen ahead.",
    seats: SEATS,
    minutes: 40,
    timers: "90 s for a turn, 8 s to challenge and 20 s for anything else.",
  },
  options: optionsSchema,
  optionFields,
  acts: actSchema,
  initial: initialState,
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
  view,
  notice,
  word,
  caption,
  progress: progressOf,
  awaited: (view) => view.question?.waiting ?? [],
  bots,
  practice,
  report,
});
