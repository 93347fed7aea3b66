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

export const fits = (games: Length[], minutes: number, turnSeconds: number): boolean =>
  2 * endedWithin(games, minutes, turnSeconds) >= games.length;

/**
 * `all` runs from the shortest game to the longest. This gives the last before the first that does
 * not fit, since a later one can fit by chance, and gives the shortest if none does.
 */
export function bestFit(all: Lengths[], minutes: number, turnSeconds: number): Lengths | undefined {
  const tooLong = all.findIndex(({ games }) => !fits(games, minutes, turnSeconds));
  return tooLong < 0 ? all.at(-1) : all[Math.max(0, tooLong - 1)];
}
