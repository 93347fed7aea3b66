// How long things take. Screens time their motion by these.

import type { Phase } from "./state";

/** The id of a phase's prompt, and of its timer. The briefing is in round 0. */
export const phaseId = (phase: Phase, round: number): string => `${phase}-${round}`;

/** At the standard pace. */
export const SECONDS = { briefing: 90, whisper: 30, point: 180, tie: 45 };

/** How long a majority must hold, at any pace. */
export const LOCK_MS = 3000;
/** How the id of a majority's countdown begins. */
export const LOCK_TIMER = "lock";

export const FIRST_TURN_MS = 900;
export const CARD_TURN_MS = 280;
const LOOK_MS = 1700;

/** Long enough to turn each card of the pile over, and to look at them all. */
export const revealMs = (cards: number): number => FIRST_TURN_MS + cards * CARD_TURN_MS + LOOK_MS;

export const VERDICT_MS = 5000;
