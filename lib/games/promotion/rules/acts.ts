// What a seat may do without being asked.

import { DONE, refuse, type Result } from "@/lib/engine/result";
import type { Seat } from "@/lib/engine/seat";
import { holds, type Card } from "../deck";
import type { Act } from "../moves";
import { isSeat, playerAt } from "../state";
import type { Step } from "../types";
import { makeOffer, withdrawOffer } from "./offers";
import { markPromise } from "./promises";
import { lobby } from "./votes";

export function act(step: Step, seat: Seat, chosen: Act, label: string | null): Result {
  switch (chosen.type) {
    case "offer":
      return makeOffer(step, seat, chosen, label);
    case "mark-promise":
      return markPromise(step, seat, chosen.promise, chosen.kept);
    case "withdraw":
      return withdrawOffer(step, seat, chosen.offer);
    case "hide":
      return hideCounts(step, seat, chosen.hidden);
    case "show":
      return showCards(step, seat, chosen.cards, chosen.to);
    case "lobby":
      return lobby(step, seat);
    case "speak":
      return speak(step, seat, chosen.to);
  }
}

function speak(step: Step, seat: Seat, to: Seat): Result {
  const { remark } = step;
  if (!remark) return refuse("Write what you want to say under Talk.");
  step.emit({ type: "remark-made", seat, to, remark, aside: false });
  return DONE;
}

function hideCounts(step: Step, seat: Seat, hidden: boolean): Result {
  const { state } = step;
  if (state.options.alwaysShown) return refuse("Counts are always shown in this game.");
  if (playerAt(state, seat).hidden === hidden) {
    return refuse(`Your counts are already ${hidden ? "hidden" : "shown"}.`);
  }
  step.emit({ type: "counts-hidden", seat, hidden });
  return DONE;
}

function showCards(step: Step, seat: Seat, cards: Card[], to: Seat | null): Result {
  if (cards.length === 0) return refuse("Pick at least one card to show.");
  if (!holds(playerAt(step.state, seat).hand, cards))
    return refuse("You do not hold all of those cards.");
  if (to !== null && (to === seat || !isSeat(step.state, to)))
    return refuse("Pick another player to show.");
  step.emit({ type: "cards-shown", seat, cards, to });
  return DONE;
}
