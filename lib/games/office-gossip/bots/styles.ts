import { mapValues, minBy } from "es-toolkit";
import type { Bot, BotMove } from "@/lib/engine/bots/bot";
import type { Seat } from "@/lib/engine/seat";
import type { Choice } from "../moves";
import type { OfficeGossip } from "../types";
import { seatToPointAt, waitBefore } from "./pointing";
import type { Situation, Temper } from "./temper";
import { cardToWhisper } from "./whispering";

const TEMPERS: Record<string, Temper> = {
  climber: {
    ambition: 0.8,
    malice: 0.5,
    bluff: 0,
    conformity: 0.5,
    trust: 0,
    patience: 0.9,
    loyalty: 0.25,
  },
  sleuth: {
    ambition: 0.45,
    malice: 1,
    bluff: 0.15,
    conformity: 0.3,
    trust: 0.5,
    patience: 1,
    loyalty: 0.35,
  },
  follower: {
    ambition: 0.25,
    malice: 3,
    bluff: 0,
    conformity: 2,
    trust: 2,
    patience: 1.1,
    loyalty: 0.6,
  },
};

export const bots = mapValues(TEMPERS, (temper): Bot<OfficeGossip> => ({
  plan: (situation) => plan(situation, temper),
  ally: { keenness: temper.loyalty, secrecy: temper.ambition / 2, regard },
}));

function plan(situation: Situation, temper: Temper): BotMove<OfficeGossip> | null {
  const { view, prompts, random } = situation;
  const [prompt] = prompts;
  const round = view.rounds.at(-1);
  if (!prompt) return null;
  const answer = (choice: Choice, thinkMs = random.int(1500, 4500)): BotMove<OfficeGossip> => ({
    move: { type: "answer", prompt: prompt.id, choice },
    thinkMs,
  });

  if (prompt.kind === "whisper") {
    return answer({ type: "whisper", card: cardToWhisper(situation, temper) });
  }
  if (prompt.kind === "point" && round) {
    const at = seatToPointAt(situation, temper, round);
    if (at === null) return null;
    const thinkMs = waitBefore(situation, temper, round, at);
    return { ...answer({ type: "point", at }, thinkMs), patient: true };
  }
  if (prompt.kind === "tie" && view.tie) {
    return answer({ type: "give", to: leastResented(situation, view.tie.tied) });
  }
  return answer(random.pick(prompt.choices));
}

/** An ally, or else whoever has pointed at this seat the least. */
function leastResented(situation: Situation, tied: Seat[]): Seat {
  const grudge = (seat: Seat): number =>
    situation.allies.includes(seat) ? -1 : slights(situation, seat);
  return minBy(situation.random.shuffle(tied), grudge) as Seat;
}

function slights({ history, seat }: Situation, by: Seat): number {
  return history.filter((each) => each.type === "pointed" && each.seat === by && each.at === seat)
    .length;
}

/** It is the same in either role, so an alliance gives none away. */
function regard(situation: Situation): number[] {
  return situation.view.seats.map((_, index) =>
    Math.max(-1, 0.2 - 0.3 * slights(situation, index + 1)),
  );
}
