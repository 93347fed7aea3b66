import { pacedMs, type Pace } from "@/lib/engine/pace";
import type { Prompt, Timer } from "@/lib/engine/prompt";
import type { Seat } from "@/lib/engine/seat";
import type { Choice } from "../moves";
import { targetOf } from "../pointers";
import { currentRound, currentTie, playerAt, type Phase, type State } from "../state";
import { LOCK_MS, LOCK_TIMER, phaseId, revealMs, SECONDS, VERDICT_MS } from "../timing";
import type { Step } from "../types";
import { closeTie, give, yetToGive } from "./endings";
import { closePointing, isSplit, point, yetToPoint } from "./pointing";
import { giveVerdict, moveOn } from "./verdicts";
import { beginRound, ready, whisper, whisperForTheLate, yetToRead, yetToWhisper } from "./whispers";

interface PhaseRule {
  /** Whom the table waits for. Every viewer is told. */
  waiting(state: State): Seat[];
  choices(state: State, seat: Seat): Choice[];
  ms(state: State, pace: Pace): number | null;
  expire(step: Step): void;
}

const ASKS_NOTHING = { waiting: (): Seat[] => [], choices: (): Choice[] => [] };

const PHASES: Record<Phase, PhaseRule> = {
  briefing: {
    waiting: yetToRead,
    choices: () => [{ type: "ready" }],
    ms: (_, pace) => pacedMs(pace, SECONDS.briefing),
    expire: beginRound,
  },
  whisper: {
    waiting: yetToWhisper,
    choices: (state, seat) =>
      [...new Set(playerAt(state, seat).hand)].map((card) => ({ type: "whisper", card })),
    ms: (_, pace) => pacedMs(pace, SECONDS.whisper),
    expire: whisperForTheLate,
  },
  point: {
    waiting: yetToPoint,
    choices(state, seat) {
      const { candidates, pointers } = currentRound(state);
      return [...candidates, null]
        .filter((at) => at !== targetOf(pointers, seat))
        .map((at) => ({ type: "point", at }));
    },
    // A split table is timed even with timers off, since nobody can be shown as the one who is late.
    ms: (state, pace) =>
      pacedMs(pace, SECONDS.point) ?? (isSplit(state) ? SECONDS.point * 1000 : null),
    expire: closePointing,
  },
  // These two are pauses for all to look, and so they run even with timers off.
  reveal: {
    ...ASKS_NOTHING,
    ms: (state) => revealMs(currentRound(state).whispers.length),
    expire: giveVerdict,
  },
  verdict: { ...ASKS_NOTHING, ms: () => VERDICT_MS, expire: moveOn },
  tie: {
    waiting: yetToGive,
    choices: (state) => [...currentTie(state).tied, null].map((to) => ({ type: "give", to })),
    ms: (_, pace) => pacedMs(pace, SECONDS.tie),
    expire: closeTie,
  },
  over: { ...ASKS_NOTHING, ms: () => null, expire: () => undefined },
};

const idOf = (state: State): string => phaseId(state.phase, state.rounds.length);

export const waitingFor = (state: State): Seat[] => PHASES[state.phase].waiting(state);

export function prompts(state: State, seat: Seat): Prompt<Choice>[] {
  if (state.gossip === null) return [];
  const { phase } = state;
  const open: Prompt<Choice>[] = [];
  const awaited = waitingFor(state).includes(seat);
  if (awaited || (phase === "point" && currentRound(state).whisperers.includes(seat))) {
    const choices = PHASES[phase].choices(state, seat);
    open.push({ id: idOf(state), seat, kind: phase, choices, optional: !awaited });
  }
  // Nothing depends on a job title, so the table never waits for one.
  const jobs = playerAt(state, seat).jobOffers.map((job): Choice => ({ type: "job", job }));
  if (jobs.length > 0) open.push({ id: "job", seat, kind: "job", choices: jobs, optional: true });
  return open;
}

export function timers(state: State, pace: Pace): Timer[] {
  if (state.gossip === null) return [];
  const ms = PHASES[state.phase].ms(state, pace);
  const running = ms === null ? [] : [{ id: idOf(state), ms }];
  if (state.phase !== "point") return running;
  const { number, majority, majorityChanges } = currentRound(state);
  if (majority === null) return running;
  const id = `${LOCK_TIMER}-${number}-${majorityChanges}`;
  return [...running, { id, ms: LOCK_MS, settled: true }];
}

export function answer(step: Step, { seat }: Prompt<Choice>, choice: Choice): void {
  switch (choice.type) {
    case "ready":
      return ready(step, seat);
    case "whisper":
      return whisper(step, seat, choice.card);
    case "point":
      return point(step, seat, choice.at);
    case "job":
      return step.emit({ type: "job-taken", seat, job: choice.job });
    case "give":
      return give(step, seat, choice.to);
  }
}

/** Pointing has two timers, and either of them closes it. */
export function expire(step: Step): void {
  PHASES[step.state.phase].expire(step);
}
