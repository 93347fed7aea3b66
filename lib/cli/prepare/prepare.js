import { existsSync } from "node:fs";
import { claim, claimAlone, liveClaims } from "../../db/file-lock.js";
import { projectPath } from "../../db/project-path.js";
import { Failure } from "../../failure.js";

/**
 * @typedef {object} Step
 * @property {string} progress What the user reads while it runs.
 * @property {boolean} disturbsRunningApp Whether it replaces files that a running app still reads.
 * @property {() => boolean} isFresh
 * @property {() => Promise<void>} run
 */

/** An installed package comes built and has no sources. Nothing is ever written in its folder. */
export const isCheckout = existsSync(projectPath("app"));

const preparing = projectPath("dist/claims/preparing");
const running = projectPath("dist/claims/running");

/**
 * Runs the steps whose output is missing or stale.
 * @param {Step[]} steps
 * @returns {Promise<void>}
 */
export async function prepare(steps) {
  if (!isCheckout || steps.every((step) => step.isFresh())) return;
  await inTurn(() => runStale(steps));
}

/**
 * Prepares, then keeps other processes from disturbing the output for as long as this one lives.
 * @param {Step[]} steps
 * @returns {Promise<void>}
 */
export async function prepareAndHold(steps) {
  if (!isCheckout) return;
  await inTurn(async () => {
    await runStale(steps);
    await claim(running);
  });
}

/** @param {Step[]} steps */
async function runStale(steps) {
  for (const step of steps) {
    if (step.isFresh()) continue;
    if (step.disturbsRunningApp && (await liveClaims(running)).length > 0) {
      throw new Failure(
        "Corner Office is already running from this folder, and its code has changed since. Stop it first.",
      );
    }
    console.error(step.progress);
    await step.run();
  }
}

/** @param {() => Promise<void>} work */
async function inTurn(work) {
  let turn = await takeTurn();
  if (!turn) console.error("Waiting for another Corner Office to finish building…");
  while (!turn) turn = await takeTurn();
  try {
    await work();
  } finally {
    turn.release();
  }
}

function takeTurn() {
  return claimAlone(preparing).catch((/** @type {NodeJS.ErrnoException} */ { code }) => {
    throw new Failure(
      `Cannot write to ${projectPath()} (${code}). Move it to a folder of your own.`,
    );
  });
}
