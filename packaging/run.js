import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { Failure } from "../lib/failure.js";

/**
 * Gives what the program printed.
 * @param {string} program
 * @param {string[]} args
 * @param {{ cwd?: string, env?: Record<string, string> }} options
 * @returns {Promise<string>}
 */
export async function run(program, args, { cwd, env } = {}) {
  try {
    const options = { cwd, env: { ...process.env, ...env }, maxBuffer: Infinity };
    return (await promisify(execFile)(program, args, options)).stdout;
  } catch (error) {
    const { code, stderr } = /** @type {{ code: unknown, stderr: string }} */ (error);
    if (code === "ENOENT") throw new Failure(`This needs ${program}, which is not on the PATH.`);
    throw new Failure(`${stderr}\`${program} ${args[0]}\` failed; its output is above.`);
  }
}
