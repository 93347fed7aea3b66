// The command line makes the runtime and Next's bundles use it. Each bundle has its own copy of
// every module, so `globalThis` is the one place where they can meet.

import type { Runtime } from "./create-runtime";

const holder = globalThis as { cornerOffice?: Runtime };

export function publishRuntime(made: Runtime): void {
  holder.cornerOffice = made;
}

export function runtime(): Runtime {
  if (!holder.cornerOffice)
    throw new Error("Start the app with `npm start`, not with Next itself.");
  return holder.cornerOffice;
}
