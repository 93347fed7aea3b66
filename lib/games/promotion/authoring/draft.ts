// A deck as its editor holds it: what is printed on each card, and not the card's rule.

import { mapValues } from "es-toolkit";
import { z } from "zod";
import { ALL_CARDS } from "../deck";
import { cardsOf, type Scenario } from "../scenario";

const text = z.string();

export const draftSchema = z.object({
  title: text,
  words: z.object({ power: text, status: text }),
  /** `copies` is as it was typed. `performance` is empty on a card that asks for none. */
  cards: z.record(
    z.enum(ALL_CARDS),
    z.object({ title: text, story: text, copies: text, performance: text }),
  ),
});

export type Draft = z.infer<typeof draftSchema>;

export const draftOf = (scenario: Scenario): Draft => ({
  title: scenario.title,
  words: cardsOf(scenario).words,
  cards: mapValues(scenario.cards, ({ title, story, copies, performance = "" }) => ({
    title,
    story,
    copies: String(copies),
    performance,
  })),
});
