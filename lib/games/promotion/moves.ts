// What a seat can send: a choice that answers a prompt, or a free act.

import { z } from "zod";
import type { Seat } from "@/lib/engine/seat";
import { ALL_CARDS, HAND_LIMIT, type Card } from "./deck";

export type Vote = "up" | "down";

export interface PlayChoice {
  type: "play";
  card: Card;
  target: Seat | null;
  partner: Seat | null;
  /** Stay on after the play, to trade. */
  keepOpen: boolean;
}

export type Choice =
  | PlayChoice
  /** Every no: passing a turn or a window, ending a turn, not joining, keeping counts hidden. */
  | { type: "pass" }
  | { type: "discard"; card: Card }
  | { type: "challenge" }
  | { type: "hold" }
  | { type: "performed" }
  | { type: "disclose" }
  | { type: "vote"; vote: Vote }
  | { type: "join"; cards: Card[] }
  | { type: "pick"; seat: Seat }
  | { type: "counter" }
  | { type: "give"; card: Card }
  | { type: "accept" };

export const PASS: Choice = { type: "pass" };

/** What the table can be waiting for. It waits for one thing at a time. */
export type QuestionKind =
  | "discard"
  | "turn"
  | "challenge"
  | "perform"
  | "disclose"
  | "vote"
  | "join"
  | "pick"
  | "partner"
  | "counter"
  | "give"
  | "trading";

/** The kind of a prompt that asks about a trade. It stands beside the table's question. */
export const OFFER_PROMPT = "offer";

const cards = z.array(z.enum(ALL_CARDS)).max(HAND_LIMIT + 1);
const seat = z.number().int();

/** Free words come as the move's text, so a browser never names a label. */
const terms = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["vote-up", "leave-alone", "join"]) }),
  z.object({ kind: z.literal("vote-against"), seat }),
  z.object({ kind: z.literal("words") }),
]);

export const actSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("offer"),
    to: seat,
    give: cards,
    take: cards,
    promise: terms.optional(),
    inReturn: terms.optional(),
    /** For a counter-offer, the id of the offer that it answers. */
    answers: z.string().optional(),
  }),
  z.object({ type: z.literal("mark-promise"), promise: z.number().int(), kept: z.boolean() }),
  z.object({ type: z.literal("withdraw"), offer: z.string() }),
  z.object({ type: z.literal("hide"), hidden: z.boolean() }),
  z.object({ type: z.literal("show"), cards, to: seat.nullable() }),
  // Asks for a word before the vote.
  z.object({ type: z.literal("lobby") }),
  // A bot's remark, with no other move.
  z.object({ type: z.literal("speak"), to: seat }),
]);

export type Act = z.infer<typeof actSchema>;
export type OfferAct = Extract<Act, { type: "offer" }>;
export type ProposedTerms = z.infer<typeof terms>;
