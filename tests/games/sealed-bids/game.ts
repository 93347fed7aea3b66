import { z } from "zod";
import { defineGame } from "@/lib/engine/define-game";
import type { GameTypes } from "@/lib/engine/game";
import { who, type Line } from "@/lib/engine/phrase";
import { isPrivy, type Seat } from "@/lib/engine/seat";

/** Each list has the seller's number, then the buyer's. */
interface State {
  limits: number[];
  bids: (number | null)[];
}

export interface SealedBids extends GameTypes {
  state: State;
  event: { type: "dealt"; limits: number[] } | { type: "bid"; seat: Seat; price: number };
  choice: number;
  view: { limit: number | null; price: number | null };
  notice: Line;
}

function agreedPrice({ bids: [ask, offer] }: State): number | null {
  return typeof ask === "number" && typeof offer === "number" && offer >= ask
    ? (ask + offer) / 2
    : null;
}

export const sealedBids = defineGame<SealedBids>({
  about: {
    id: "sealed-bids",
    title: "Sealed Bids",
    credit: "After a bargaining model by Chatterjee and Samuelson",
    teaches: "How holding out for a better price can cost a good deal.",
    roles: ["seller", "buyer"],
    scoreUnit: "euros",
    minutes: 3,
  },

  initial: () => ({ limits: [], bids: [null, null] }),
  evolve: (state, event) =>
    event.type === "dealt"
      ? { ...state, limits: event.limits }
      : { ...state, bids: state.bids.with(event.seat - 1, event.price) },

  begin: ({ emit, random }) =>
    emit({ type: "dealt", limits: [random.int(10, 50), random.int(50, 90)] }),
  prompts: ({ bids }, seat) =>
    bids[seat - 1] === null ? [{ id: "bid", seat, kind: "bid", choices: [], optional: false }] : [],
  values: () => ({
    schema: z.int().min(0).max(100),
    refusal: "Name a whole number of euros, from 0 to 100.",
    sample: (random) => random.int(0, 100),
  }),
  answer: ({ emit }, { seat }, price) => emit({ type: "bid", seat, price }),

  outcome(state) {
    if (state.bids.includes(null)) return null;
    const price = agreedPrice(state);
    if (price === null) return { ending: "no-deal", winners: [], scores: [0, 0] };
    const [cost = 0, worth = 0] = state.limits;
    const scores = [price - cost, worth - price];
    const winners = scores.flatMap((score, index) => (score > 0 ? [index + 1] : []));
    return { ending: "deal", winners, scores };
  },

  view: (state, viewer) => ({
    limit: typeof viewer === "number" ? (state.limits[viewer - 1] ?? null) : null,
    price: agreedPrice(state),
  }),
  notice(event, _, viewer) {
    if (event.type !== "bid") return null;
    const price = isPrivy(viewer, event.seat) ? `€${event.price}` : "a price";
    return { text: `${who(event.seat)} named ${price}.`, topic: "play" };
  },
});
