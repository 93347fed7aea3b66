// Slows guessing at passwords. Nothing is counted by network address, which a class shares with its
// instructor, and no count that a stranger can raise applies to a browser that has signed in before.

import { RateLimiterPrisma, RateLimiterRes } from "rate-limiter-flexible";
import type { Database } from "@/lib/db/database";

export const WAIT_MINUTES = 5;

/** Wrong passwords allowed in each wait. */
export const ALLOWANCES = {
  /** From one browser. */
  browser: 5,
  /** At one account from all unknown browsers, since a script can pose as a new one each time. */
  account: 30,
  /** At any account from all unknown browsers, since each guess takes much memory and time. */
  strangers: 150,
};

export interface Guesser {
  email: string;
  /** Tells one browser from another. */
  browser: string;
  /** Whether it has proved that it signed in to this account before. */
  known: boolean;
}

export const MUST_WAIT = "must-wait";

/** Runs `check`, which gives null for a wrong password, unless too many have been wrong of late. */
export async function limitGuesses<Value>(
  db: Database,
  { email, browser, known }: Guesser,
  check: () => Promise<Value | null>,
): Promise<Value | null | typeof MUST_WAIT> {
  const own = { limiter: limiterOf(db, "browser"), key: browser };
  const shared = [
    { limiter: limiterOf(db, "account"), key: email },
    { limiter: limiterOf(db, "strangers"), key: "all" },
  ];
  const counts = known ? [own] : [own, ...shared];

  await db.guessCount.deleteMany({ where: { expire: { lte: new Date() } } });
  // A clock that was set back must not lengthen a wait.
  const latest = new Date(Date.now() + WAIT_MINUTES * 60_000);
  await db.guessCount.updateMany({ where: { expire: { gt: latest } }, data: { expire: latest } });
  try {
    // Counted before the check, so that guesses sent together cannot all slip through. One that is
    // refused goes no further, so hammering in one browser uses up nobody else's allowance.
    for (const { limiter, key } of counts) await limiter.consume(key);
  } catch (error) {
    if (error instanceof RateLimiterRes) return MUST_WAIT;
    throw error;
  }
  const value = await check();
  if (value !== null) await Promise.all(counts.map(({ limiter, key }) => limiter.reward(key)));
  return value;
}

function limiterOf(db: Database, kind: keyof typeof ALLOWANCES): RateLimiterPrisma {
  return new RateLimiterPrisma({
    storeClient: db,
    tableName: "guessCount",
    keyPrefix: kind,
    points: ALLOWANCES[kind],
    duration: WAIT_MINUTES * 60,
    clearExpiredByTimeout: false,
  });
}
