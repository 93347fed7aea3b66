import assert from "node:assert/strict";
import type { Kit } from "../kit";
import type { SealedBids } from "./game";

export const kit: Kit<SealedBids> = {
  scramble(state, viewer, random) {
    if (!state.bids.includes(null)) return state;
    const hide = (value: number, index: number) =>
      index + 1 === viewer ? value : random.int(0, 100);
    return {
      limits: state.limits.map(hide),
      bids: state.bids.map((bid, index) => (bid === null ? null : hide(bid, index))),
    };
  },
  scrambleEvent(event, _, viewer, random) {
    if (event.type === "dealt") return { ...event, limits: random.shuffle(event.limits) };
    return event.seat === viewer ? event : { ...event, price: random.int(0, 100) };
  },
  checkInvariants: ({ bids }) => assert.ok(bids.every((bid) => bid === null || bid <= 100)),
};
