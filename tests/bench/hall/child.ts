import { fork } from "node:child_process";
import { once } from "node:events";

/** Starts a server's script, and waits until it says that it is listening. */
export async function startChild(script: string, settings: object) {
  const child = fork(script, [JSON.stringify(settings)], {
    env: { ...process.env, NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" },
  });
  const ended = once(child, "exit");
  await Promise.race([once(child, "message"), ended]);
  if (child.exitCode !== null) throw new Error(`${script} did not start.`);
  return { pid: child.pid!, stop: () => (child.kill("SIGKILL"), ended) };
}
