// A deck's file holds what its editor can change. Each card's rule comes from its id.

import { mapValues } from "es-toolkit";
import { z } from "zod";
import { accept, refuse, type Result } from "@/lib/engine/result";
import { ALL_CARDS } from "../deck";
import { cardsOf, type Scenario } from "../scenario";
import { standardDeck } from "../standard-deck";
import { checkDraft } from "./check";

const expecting = (kind: string): { error: z.core.$ZodErrorMap } => ({
  error(issue) {
    if (issue.code === "unrecognized_keys")
      return `cannot have ${JSON.stringify(issue.keys[0]?.slice(0, 40))}`;
    return issue.input === undefined ? "is missing" : `must be ${kind}`;
  },
});

const text = z.string(expecting("text, in quotes"));
const inBraces = expecting("in braces");

const fileSchema = z.object(
  {
    cornerOffice: z.literal("deck", 'must be "deck", so this is not a deck file'),
    format: z.literal(1, "must be 1; a higher number is from a newer Corner Office"),
    title: text,
    words: z.object({ power: text, status: text }, inBraces),
    // Strict, so that nobody takes a card or a rule that they added to have been read.
    cards: z.record(
      z.enum(ALL_CARDS),
      z.strictObject(
        {
          title: text,
          story: text,
          copies: z.number(expecting("a number")),
          performance: text.optional(),
        },
        inBraces,
      ),
      inBraces,
    ),
  },
  inBraces,
);

export const toFile = (scenario: Scenario): z.infer<typeof fileSchema> => ({
  cornerOffice: "deck",
  format: 1,
  title: scenario.title,
  words: cardsOf(scenario).words,
  cards: mapValues(scenario.cards, ({ title, story, copies, performance }) => ({
    title,
    story,
    copies,
    performance,
  })),
});

/** The refusal is one line, which names the field. */
export function fromFile(json: unknown): Result<Scenario> {
  const { data, error } = fileSchema.safeParse(json);
  if (!data) {
    const [{ path, message }] = error.issues as [z.core.$ZodIssue];
    return refuse(`${z.core.toDotPath(path) || "The file"} ${message}.`);
  }
  const { scenario, problems } = checkDraft({
    ...data,
    cards: mapValues(data.cards, (card, id) => ({
      ...card,
      copies: String(card.copies),
      performance: card.performance ?? standardDeck.cards[id].performance ?? "",
    })),
  });
  return scenario ? accept(scenario) : refuse(Object.entries(problems)[0]?.join(": ") ?? "");
}
