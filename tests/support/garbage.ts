import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

setFlagsFromString("--expose-gc");
const gc: () => void = runInNewContext("gc");

/** Frees all that nothing refers to. A weak reference that was just read holds until the next turn. */
export async function collectGarbage() {
  await setImmediate();
  gc();
  await setImmediate();
}
