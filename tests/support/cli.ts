import { spawn } from "node:child_process";
import { once } from "node:events";
import { projectPath } from "@/lib/db/project-path.js";

/** Set in vitest.config.js alone, so that browser tests and benchmarks run Node as a user does. */
const INHERITED = process.execArgv.filter((flag) => flag === "--liftoff-only");

/** Starts `corner-office`, as a user would. */
export function launchCli(args: string[], env: Record<string, string | undefined> = {}) {
  const child = spawn(process.execPath, [...INHERITED, projectPath("lib/cli/bin.js"), ...args], {
    // No test may reach the database that a developer's own shell names.
    env: { ...process.env, DATABASE_URL: undefined, FORCE_COLOR: undefined, ...env },
  });
  const printed = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (printed.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (printed.stderr += text));

  const leaveNoOrphan = () => child.kill("SIGKILL");
  process.on("exit", leaveNoOrphan);
  const ended = once(child, "close").then(([code]) => {
    process.off("exit", leaveNoOrphan);
    return { code: code as number | null, ...printed };
  });
  return { child, printed, ended };
}

/** Runs `corner-office` to its end, and gives its exit code and what it printed. */
export function runCli(args: string[], env?: Record<string, string | undefined>) {
  return launchCli(args, env).ended;
}
