// Slows the guessing of codes. A class shares one address, so an address is never shut out.

import { RateLimiterMemory, RateLimiterQueue } from "rate-limiter-flexible";

interface Allowance {
  /** The wrong codes that one address may try in 10 minutes at full speed. */
  misses: number;
  /** How many tries are answered each second after that. */
  perSecond: number;
}

/** Enough for every second person in the largest session to mistype. */
export const JOIN_CODES: Allowance = { misses: 600, perSecond: 10 };
/** Here every new seat code counts, since each is a row in the database. */
export const SEAT_CODES: Allowance = { misses: 30, perSecond: 1 };

/** Searches of a class list that find nobody. */
export const NAMES: Allowance = { misses: 1000, perSecond: 10 };

const WINDOW_SECONDS = 600;

export class GuessLimiter {
  private readonly misses: RateLimiterMemory;
  private readonly line: RateLimiterQueue;

  constructor({ misses, perSecond }: Allowance) {
    this.misses = new RateLimiterMemory({ points: misses, duration: WINDOW_SECONDS });
    this.line = new RateLimiterQueue(new RateLimiterMemory({ points: perSecond, duration: 1 }));
  }

  /** Await it before answering. A right code waits too, or a quick answer would give it away. */
  async after(address: string, wasRight: boolean): Promise<void> {
    const tally = await (wasRight ? this.misses.get(address) : this.misses.penalty(address));
    if (tally && tally.consumedPoints > this.misses.points)
      await this.line.removeTokens(1, address);
  }
}
