import { spawn } from "node:child_process";
import { once } from "node:events";
import { projectPath } from "../../db/project-path.js";
import { Failure } from "../../failure.js";

/**
 * @param {string} args
 * @returns {Promise<void>}
 */
export function runNpm(args) {
  // On Windows npm is a batch file, which only a shell can start.
  return finished(`npm ${args}`, spawn(`npm ${args}`, { cwd: projectPath(), shell: true }));
}

/**
 * @param {string} script A path in node_modules.
 * @param {string[]} args
 * @param {Partial<NodeJS.ProcessEnv>} env
 * @returns {Promise<void>}
 */
export function runNode(script, args, env) {
  const child = spawn(process.execPath, [projectPath("node_modules", script), ...args], {
    cwd: projectPath(),
    env: { ...process.env, ...env },
  });
  return finished([script.split("/")[0], ...args].join(" "), child);
}

/**
 * @param {string} command
 * @param {import("node:child_process").ChildProcessWithoutNullStreams} child
 */
async function finished(command, child) {
  /** @type {Buffer[]} */
  const output = [];
  child.stdin.end();
  child.stdout.on("data", (chunk) => output.push(chunk));
  child.stderr.on("data", (chunk) => output.push(chunk));
  const [code] = await once(child, "close");
  if (code === 0) return;
  process.stderr.write(Buffer.concat(output));
  throw new Failure(`\`${command}\` failed; its output is above.`);
}
