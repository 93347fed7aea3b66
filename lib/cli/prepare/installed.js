import { existsSync, readFileSync } from "node:fs";
import { projectPath } from "../../db/project-path.js";

/**
 * Whether every locked package is installed at its version. npm writes its own record of an install
 * last, so this sees through one that was cut short, and accepts one that the user ran by hand.
 * @returns {boolean}
 */
export function isInstalled() {
  const record = projectPath("node_modules/.package-lock.json");
  if (!existsSync(record)) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(projectPath("package-lock.json"))).every(
    ([folder, { version, optional }]) =>
      folder === "" || optional || installed[folder]?.version === version,
  );
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  return JSON.parse(readFileSync(lockFile, "utf8")).packages;
}
