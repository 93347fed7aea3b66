// The learner is a manager who comes through safe, and then helps to hunt the gossip.

import { minBy } from "es-toolkit";
import type { Situation } from "@/lib/engine/bots/bot";
import { who } from "@/lib/engine/phrase";
import { advise, type Advice, type Practice } from "@/lib/engine/optional/practice";
import type { Prompt } from "@/lib/engine/prompt";
import { atSeat, type Seat } from "@/lib/engine/seat";
import { cardName, isBrownie } from "./cards";
import type { Verdict } from "./events";
import type { Choice } from "./moves";
import { pointingAt } from "./pointers";
import type { OfficeGossip } from "./types";
import type { RoundView } from "./view";

type Now = Situation<OfficeGossip>;
type Tip = Advice<OfficeGossip>;

export const practice: Practice<OfficeGossip> = {
  options: {},
  bots: ["follower", "follower", "sleuth", "climber"],
  seed: 237,
  rounds: 3,
  coach,
};

const AFTER_VERDICT: Partial<Record<Verdict, string>> = {
  safe: "No Slander, so that manager is safe, and keeps the pile’s Brownie Points. The safe manager with the most wins if the gossip is caught.",
  demoted:
    "There was Slander in the pile, so that manager is demoted. Three demotions, and the gossip wins.",
};

function coach(now: Now): Tip {
  const { view, prompts } = now;
  const round = view.rounds.at(-1);
  if (view.outcome) {
    return {
      text: "That is the whole game. With people it turns on talk: anyone may claim anything, and you may be the gossip yourself.",
    };
  }
  const prompt = prompts.find(({ optional }) => !optional);
  if (prompt?.kind === "briefing") {
    return advise(
      prompt,
      { type: "ready" },
      "One of the five is secretly the gossip. Press “Show my role” to learn whether it is you, then “I’m ready”.",
    );
  }
  if (!round) return { text: "The others are reading their roles." };
  if (prompt?.kind === "whisper") return whispering(now, prompt);
  if (prompt?.kind === "point") return pointing(now, prompt, round);
  if (view.phase === "whisper")
    return { text: "The cards go face down into one pile. Only the gossip has Slander to put in." };
  if (view.phase === "point") {
    return {
      text: "Watch the hands: more than half on one player makes the scapegoat. Until then you may move yours.",
    };
  }
  return {
    text:
      (round.verdict && AFTER_VERDICT[round.verdict]) ??
      "The pile is shuffled, so nobody knows who played what. Is there Slander in it?",
  };
}

function whispering({ view, seat }: Now, prompt: Prompt<Choice>): Tip {
  const { standing, hand } = atSeat(view.seats, seat);
  const cards = hand ?? [];
  const richest = cards.filter(isBrownie).toSorted().at(-1);
  if (standing === "candidate" && richest) {
    return advise(
      prompt,
      { type: "whisper", card: richest },
      `You are a manager, and the scapegoat scores the pile’s points. Show your cards and whisper ${cardName(richest)}: you will try to be picked.`,
    );
  }
  const card = cards.find((each) => !isBrownie(each)) ?? atSeat(cards, 1);
  const why = isBrownie(card)
    ? "It is all that you have left."
    : "Brownie Points would now go to a rival.";
  return advise(
    prompt,
    { type: "whisper", card },
    `Show your cards and whisper ${cardName(card)}. ${why}`,
  );
}

function pointing({ view, seat }: Now, prompt: Prompt<Choice>, round: RoundView): Tip {
  if (round.candidates.includes(seat)) {
    return advise(
      prompt,
      { type: "point", at: seat },
      "Pick your own name to volunteer. It is a gamble: a clean pile makes you safe, and Slander demotes you.",
    );
  }
  const volunteered = (other: Seat): number =>
    view.rounds.filter(({ pointers }) => pointingAt(pointers, other).includes(other)).length;
  const at = minBy(round.candidates, volunteered) as Seat;
  return advise(
    prompt,
    { type: "point", at },
    `A gossip who has just played Slander does not want the pile. That is no proof, but nobody has volunteered less often than ${who(at)}, so point there.`,
  );
}
