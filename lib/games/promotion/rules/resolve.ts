import { currentPlay, isExcluded } from "../state";
import type { Step } from "../types";
import { rollDie, rollDuel } from "./dice";
import { inviteJoins } from "./joins";
import { ask } from "./question";
import { payOut, targetOf } from "./stakes";
import { beginVote } from "./votes";

/** Carries out the card in play, which has come through its Challenges. */
export function resolveCard(step: Step): void {
  const { card, partner } = currentPlay(step.state);
  const { effect } = step.state.cards[card];
  switch (effect.type) {
    case "certain":
      return payOut(step, effect.stakes);
    case "table-vote":
    case "leaders-vote":
      return beginVote(step);
    case "die":
      return rollDie(step, effect.track, effect.byRoll);
    case "duel":
      return rollDuel(step, effect.track);
    case "open-join":
      return inviteJoins(step);
    case "partner-join":
      if (partner !== null) ask(step, "partner", [partner]);
      break;
    case "counterable":
      // The target is asked whatever it holds, unless it is sitting out.
      if (isExcluded(step.state, targetOf(step.state))) payOut(step, effect.stands);
      else ask(step, "counter", [targetOf(step.state)]);
      break;
    case "hand-over":
      return ask(step, "give", [targetOf(step.state)]);
    case "block":
      throw new Error("A card that blocks is never the turn’s play.");
  }
}
