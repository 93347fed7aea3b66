// A scenario of Promotion is a deck. It holds no secret, so every seat is sent its cards.

import { sumBy } from "es-toolkit";
import { z } from "zod";
import { STANDARD_WORDS, TRACKS, type Words } from "./card";
import { ALL_CARDS, HAND_LIMIT } from "./deck";
import { SEATS } from "./options";

export const MOST_COPIES = 40;

/** Braces are refused, since in a sentence they stand for a seat's name. */
const words = z.string().regex(/^[^{}]{1,120}$/, "Give up to 120 characters, without braces.");
const track = z.enum(TRACKS);
const amount = z.int().min(-9).max(9);
const stakes = z.array(z.object({ who: z.enum(["you", "target"]), track, amount })).max(4);
const byUps = z.tuple([amount, amount, amount, amount]);
const seats = z.int().min(SEATS.min).max(SEATS.max);

const effect = z.discriminatedUnion("type", [
  z.object({ type: z.literal("certain"), stakes }),
  // Everyone else votes. `byUps` is the player's change at 0, 1, 2, and 3 or more Up votes.
  z.object({ type: z.literal("table-vote"), track, byUps }),
  // Those with the most of `track` vote; their majority moves it by 1.
  z.object({ type: z.literal("leaders-vote"), track }),
  z.object({ type: z.literal("die"), track, byRoll: z.array(amount).length(6) }),
  // The player and the target each roll; the higher gains 1 and the lower loses 1.
  z.object({ type: z.literal("duel"), track }),
  // Anyone may offer to join.
  z.object({ type: z.literal("open-join"), joined: stakes }),
  // One named partner is asked to join.
  z.object({ type: z.literal("partner-join"), joined: stakes, declined: stakes }),
  // The target may answer with the same card.
  z.object({ type: z.literal("counterable"), stands: stakes, countered: stakes }),
  z.object({ type: z.enum(["hand-over", "block"]) }),
]);

const card = z.object({
  title: words,
  story: words,
  /** What kind of move it is, for the debrief. The built-in deck's are model-labelled. */
  family: z.enum(["force", "partnership", "approval", "advancement", "chance", "reaction"]),
  copies: z.int().min(0).max(MOST_COPIES),
  effect,
  /** What its player is asked to do before the vote, where the instructor turns that on. */
  performance: words.optional(),
});

export const scenarioSchema = z.object({
  title: words,
  /** Absent from decks that were stored before the words could be changed. */
  words: z.object({ power: words, status: words }).optional(),
  seats: z
    .object({ min: seats, max: seats, preferred: z.array(seats).max(SEATS.max) })
    .refine(({ min, max }) => min <= max, "The fewest seats are more than the most."),
  cards: z
    .record(z.enum(ALL_CARDS), card)
    .refine((cards) => cards.challenge.effect.type === "block", "The challenge card must block.")
    .refine((cards) => cards.collaborate.copies >= SEATS.max, "Each seat needs a collaborate card.")
    .refine(
      (cards) => sumBy(Object.values(cards), ({ copies }) => copies) > SEATS.max * HAND_LIMIT,
      "There are too few cards to fill every hand.",
    ),
});

export type Scenario = z.infer<typeof scenarioSchema>;
export type CardDefinition = z.infer<typeof card>;

/** All that is printed on a deck: each card by its id, and the words for the two tracks. */
export type Cards = Scenario["cards"] & { words: Words };

export const cardsOf = ({ cards, words = STANDARD_WORDS }: Scenario): Cards => ({
  ...cards,
  words,
});
