import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "@/lib/engine/random";
import type { App } from "../../support/app";
import { LONG, LOST, SEED, type BrowserClass } from "./browser-class";

const KILLS = Number(process.env.FAULTS_KILLS ?? (LONG ? 100 : 1));

/** Gives the time from the app's return until both open pages had caught up. */
export async function killAtRandom(app: App, browserClass: BrowserClass) {
  const random = seededRandom(SEED);
  const recoveries: number[] = [];
  for (let kill = 1; kill <= KILLS; kill++) {
    await sleep(random.int(0, 2000));
    await app.kill("SIGKILL");
    await browserClass.pagesSay(LOST);
    await app.restart();
    const back = performance.now();
    await browserClass.pagesSay(LOST, false);
    recoveries.push(Math.round(performance.now() - back));
    if (kill % 10 === 0 || kill === KILLS) await browserClass.playsOn();
  }
  recoveries.sort((a, b) => a - b);
  const medianRecoveryMs = recoveries[Math.floor(KILLS / 2)];
  return { kills: KILLS, medianRecoveryMs, slowestRecoveryMs: recoveries.at(-1) };
}
