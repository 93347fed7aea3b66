// Runs a module's functions in a process with little memory and time, so that a file which would
// exhaust the app fails one test.

import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect } from "vitest";
import { projectPath } from "@/lib/db/project-path.js";
import { bundle } from "./bundle.js";

/** What is unpacked lies outside the heap, so the whole process has a cap too. */
const MOST_MEGABYTES = { heap: 400, process: 800 };
/** Far above what any call needs on a busy machine: it tells only that one would not have ended. */
const MOST_SECONDS = 90;

type Functions = Record<string, (...args: never[]) => unknown>;

export function capped<Module extends Functions>(source: string) {
  let url: string;
  let child: ChildProcess | undefined;
  beforeAll(async () => void (url = pathToFileURL(await bundle(source)).href));
  afterAll(() => void child?.kill("SIGKILL"));

  return async <Name extends keyof Module>(name: Name, ...args: Parameters<Module[Name]>) => {
    const running = (child ??= fork(projectPath("tests/support/capped-main.js"), [url], {
      execArgv: [`--max-old-space-size=${MOST_MEGABYTES.heap}`],
      serialization: "advanced",
    }));
    const answered = new AbortController();
    const signal = AbortSignal.any([answered.signal, AbortSignal.timeout(MOST_SECONDS * 1000)]);
    try {
      running.send({ name, args });
      const [reply] = await Promise.race([
        once(running, "message", { signal }),
        once(running, "exit", { signal }),
      ]);
      expect(reply?.peakMegabytes ?? Infinity, "memory used").toBeLessThan(MOST_MEGABYTES.process);
      if ("error" in reply) throw reply.error;
      return reply.value as Awaited<ReturnType<Module[Name]>>;
    } catch (error) {
      running.kill("SIGKILL");
      child = undefined;
      throw error;
    } finally {
      answered.abort();
    }
  };
}
