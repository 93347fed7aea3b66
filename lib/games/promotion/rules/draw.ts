import type { Seat } from "@/lib/engine/seat";
import type { Step } from "../types";

export function draw(step: Step, seat: Seat, count = 1): void {
  for (let drawn = 0; drawn < count; drawn++) {
    if (step.state.deck.length === 0) step.emit({ type: "deck-reshuffled" });
    step.emit({ type: "card-drawn", seat, card: step.random.pick(step.state.deck) });
  }
}
