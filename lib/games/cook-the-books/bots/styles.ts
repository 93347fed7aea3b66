import { highestBy } from "@/lib/engine/highest";
import type { Bot, Situation } from "@/lib/engine/bots/bot";
import { atSeat, type Seat } from "@/lib/engine/seat";
import { votesFor } from "../pieces";
import type { Choice, CookTheBooks } from "../types";
import { accountantsGrudge, accountantsPlay } from "./accountant";
import { agreedTarget, auditorsGrudge, auditorsPlay } from "./auditor";
import { beliefsOf } from "./beliefs";
import type { Mind, Temperament } from "./mind";

/** By kind of prompt alone, so that no wait betrays a job. People get first pick of a company. */
const THINK_MS: Record<string, [number, number]> = {
  picking: [4000, 7000],
  briefing: [1500, 4000],
  acting: [2500, 6000],
  voting: [4000, 8000],
};

function botWith(temperament: Temperament): Bot<CookTheBooks> {
  return {
    plan(situation) {
      const [prompt] = situation.prompts;
      if (!prompt) return null;
      const [least, most] = THINK_MS[prompt.kind] ?? [0, 0];
      const thinkMs = situation.random.int(least, most);
      const choice = choose(situation, temperament, prompt.choices);
      return { move: { type: "answer", prompt: prompt.id, choice }, thinkMs };
    },
    ally: { keenness: temperament.loyalty, secrecy: temperament.nerve / 2, regard },
  };
}

/** It depends only on what the table has seen, so an alliance gives no job away. */
function regard({ view, seat: me }: Situation<CookTheBooks>): number[] {
  const ballots = view.rounds.flatMap(({ vote }) => vote?.ballots ?? []);
  const { company } = atSeat(view.seats, me);
  return view.seats.map((other) => {
    const cast = ballots.filter(({ voter }) => voter === other.seat);
    return Math.max(-1, (other.company === company ? 0.3 : 0) - 0.3 * votesFor(cast, me));
  });
}

function choose(
  { view, allies, random }: Situation<CookTheBooks>,
  temperament: Temperament,
  choices: Choice[],
): Choice {
  const [own] = view.dossiers;
  if (!own || view.phase === "briefing") return random.pick(choices);
  const mind: Mind = { ...temperament, view, own, beliefs: beliefsOf(view, own), random };
  if (view.phase === "voting")
    return { type: "vote", target: agreedTarget(mind) ?? seatToBench(mind, allies) };
  if (own.job !== "auditor") return { type: "play", ...accountantsPlay(mind) };
  const auditable = choices.flatMap((choice) =>
    choice.type === "play" && choice.card === "audit" ? [choice.company] : [],
  );
  return { type: "play", ...auditorsPlay(mind, auditable) };
}

function seatToBench(mind: Mind, allies: readonly Seat[]): Seat {
  const { view, own, herd, loyalty, random } = mind;
  const grudge = own.job === "auditor" ? auditorsGrudge : accountantsGrudge;
  const lastBallots = view.rounds.at(-2)?.vote?.ballots ?? [];
  // Votes only count together, and the last vote is the one hint of where others will go.
  const following = (seat: Seat): number => votesFor(lastBallots, seat) / view.seats.length;
  const others = view.seats.map(({ seat }) => seat).filter((seat) => seat !== own.seat);
  const spared = (seat: Seat): number => (allies.includes(seat) ? loyalty : 0);
  const appeal = (seat: Seat): number =>
    grudge(mind, seat) * (1 + herd * following(seat)) - spared(seat);
  return random.pick(highestBy(others, appeal));
}

export const bots: Record<string, Bot<CookTheBooks>> = {
  bold: botWith({ nerve: 0.9, herd: 0.2, loyalty: 0.25 }),
  careful: botWith({ nerve: 0.2, herd: 0.2, loyalty: 0.4 }),
  follower: botWith({ nerve: 0.5, herd: 1, loyalty: 0.6 }),
};
