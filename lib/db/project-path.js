import path from "node:path";

/**
 * A path in the project. This file and the bundle that holds it (dist/cli) both lie two folders down.
 * @param {string[]} parts
 * @returns {string}
 */
export function projectPath(...parts) {
  return path.join(import.meta.dirname, "../..", ...parts);
}
