// Preloaded into the app. It shifts the wall clock by the milliseconds in a file and leaves the
// monotonic clock alone, as a sleep on Linux does, or setting the time.

import { readFileSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

const file = process.env.CLOCK_SHIFT_FILE;
const RealDate = Date;
const realNow = Date.now;
let shift = 0;

function follow() {
  const wanted = Number(readFileSync(file, "utf8"));
  if (wanted === shift) return;
  shift = wanted;
  console.log(`The clock is shifted by ${shift} ms.`);
}

if (isMainThread) {
  RealDate.now = () => realNow() + shift;
  globalThis.Date = new Proxy(RealDate, {
    construct: (target, args, newTarget) =>
      Reflect.construct(target, args.length > 0 ? args : [realNow() + shift], newTarget),
  });
  follow();
  setInterval(follow, 50).unref();
}
