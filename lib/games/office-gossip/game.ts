// Office Gossip, a game by Jonathan Leistiko. This is an independent implementation of its mechanics.

import { defineGame } from "@/lib/engine/define-game";
import { bots } from "./bots/styles";
import { evolve } from "./evolve";
import { notice } from "./notice";
import { optionFields, optionsSchema, SEATS } from "./options";
import { practice } from "./practice";
import { primer } from "./primer";
import { report } from "./report/report";
import { answer, expire, prompts, timers } from "./rules/asking";
import { callLastRound } from "./rules/verdicts";
import { deal } from "./rules/whispers";
import { initialState, roundOf } from "./state";
import type { OfficeGossip } from "./types";
import { view } from "./view";
import { caption, progressOf, word } from "./wording";

export const officeGossip = defineGame<OfficeGossip>({
  about: {
    id: "office-gossip",
    title: "Office Gossip",
    credit: "A game by Jonathan Leistiko",
    teaches: "Trust without proof: what passes for evidence, and whose word carries a group.",
    seats: SEATS,
    minutes: 25,
    timers: "90 s to read one’s role, 30 s to whisper and 3 minutes to pick a scapegoat.",
  },
  options: optionsSchema,
  optionFields,
  initial: initialState,
  evolve,
  begin: deal,
  answer,
  expire,
  callLastRound,
  prompts,
  timers,
  round: roundOf,
  outcome: ({ outcome }) => outcome && { ending: outcome.ending, winners: outcome.winners },
  talk: ({ phase, options }) => ({
    open: phase !== "whisper",
    inPrivate: options.privateMessages,
    team: null,
  }),
  view,
  notice,
  word,
  caption,
  progress: progressOf,
  awaited: (view) => view.waiting,
  bots,
  practice,
  primer,
  report,
});
