// On Windows an antivirus or the search indexer holds a new file for a moment, and meanwhile neither
// it nor its folder can be renamed or removed.

import { rename, rm } from "node:fs/promises";
import { retry } from "es-toolkit/function";

const HELD = ["EPERM", "EACCES", "EBUSY"];

/**
 * @param {string} from
 * @param {string} to
 * @returns {Promise<void>}
 */
export function renameWhenFree(from, to) {
  return retry(() => rename(from, to), {
    retries: 120,
    delay: 250,
    shouldRetry: (error) => HELD.includes(/** @type {NodeJS.ErrnoException} */ (error).code ?? ""),
  });
}

/**
 * Removes a file or a folder, if it is there.
 * @param {string} file
 * @returns {Promise<void>}
 */
export function removeWhenFree(file) {
  return rm(file, { recursive: true, force: true, maxRetries: 10 });
}
