// Fits a game to the minutes that an instructor has, from the lengths of simulated games.

export const TRIAL_GAMES = 100;

/** A turn with its talk and its vote. It is an assumption, which screens state and let one change. */
export const TURN_SECONDS = 40;

/** The turns that a simulated game took, or null if it had to be cut off. */
export type Length = number | null;

/** The simulated games at one value of the option that sets a game's length. */
export interface Lengths {
  value: string | number;
  games: Length[];
}

export const minutesFor = (turns: number, turnSeconds: number): number =>
  Math.max(1, Math.round((turns * turnSeconds) / 60));

/** The turns within which that share of the games ended, or null if too few ever did. */
export function turnsWithin(games: Length[], share: number): Length {
  const ended = games.filter((turns) => turns !== null).sort((a, b) => a - b);
  return ended[Math.ceil(share * games.length) - 1] ?? null;
}

export const endedWithin = (games: Length[], minutes: number, turnSeconds: number): number =>
  games.filter((turns) => turns !== null && turns * turnSeconds <= minutes * 60).length;

const spare = ({ games }: Lengths, minutes: number, turnSeconds: number): number =>
  minutes - ((turnsWithin(games, 0.5) ?? Infinity) * turnSeconds) / 60;

export const overruns = (each: Lengths, minutes: number, turnSeconds: number): boolean =>
  spare(each, minutes, turnSeconds) < 0;

/** Simulated medians are only so exact, so a longer game must be nearer by more minutes than this. */
const MARGIN = 3;

/**
 * The one whose median is nearest to the minutes, where a minute over counts as two left unused.
 * `all` runs from the shortest game up. Nothing after the first that overruns is taken, since it
 * could be nearer only by chance.
 */
export function bestFit(all: Lengths[], minutes: number, turnSeconds: number): Lengths | undefined {
  const miss = (each: Lengths): number =>
    spare(each, minutes, turnSeconds) * (overruns(each, minutes, turnSeconds) ? -2 : 1);
  let best = all[0];
  for (const each of all) {
    if (best && miss(each) < miss(best) - MARGIN) best = each;
    if (overruns(each, minutes, turnSeconds)) break;
  }
  return best;
}
