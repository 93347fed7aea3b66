import type { Authoring } from "@/lib/engine/optional/authoring";
import { trialLength } from "@/lib/engine/bots/trial";
import { fullDeck } from "../deck";
import { cardsOf, type Scenario } from "../scenario";
import { checkDraft } from "./check";
import { draftOf, draftSchema, type Draft } from "./draft";
import { fromFile, toFile } from "./file";

export const authoring: Authoring<Scenario, Draft> = {
  noun: "deck",
  draftSchema,
  draftOf,
  scenarioOf: (draft) => checkDraft(draft).scenario,
  describe(draft) {
    const cards = cardsOf(checkDraft(draft).preview);
    const { power, status } = cards.words;
    return {
      facts: [`A deck of ${fullDeck(cards).length} cards`, `${power || "…"} and ${status || "…"}`],
      teaches: "",
      teachingNote: "",
    };
  },
  toFile,
  fromFile,
  trial(game, { seats }) {
    const table = { seats: seats.preferred[0] ?? seats.min, options: game.options.parse({}) };
    return (number) => trialLength(game, table, number);
  },
};
