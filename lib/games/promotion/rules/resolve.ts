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
      payOut(step, effect.stakes);
      break;
    case "table-vote":
    case "leaders-vote":
      beginVote(step);
      break;
    case "die":
      rollDie(step, effect.track, effect.byRoll);
      break;
    case "duel":
      rollDuel(step, effect.track);
      break;
    case "open-join":
      inviteJoins(step);
      break;
    case "partner-join":
      if (partner !== null) ask(step, "partner", [partner]);
      break;
    case "counterable":
      // The target is asked whatever it holds, unless it is sitting out.
      if (isExcluded(step.state, targetOf(step.state))) payOut(step, effect.stands);
      else ask(step, "counter", [targetOf(step.state)]);
      break;
    case "hand-over":
      ask(step, "give", [targetOf(step.state)]);
      break;
    case "block":
      throw new Error("A card that blocks is never the turn’s play.");
  }
}
