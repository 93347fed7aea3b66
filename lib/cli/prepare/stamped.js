import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { projectPath } from "../../db/project-path.js";

/**
 * Makes `build` remember, in its output folder, a hash of what it read. Times would not do: git
 * and archives set them freely.
 * @param {string} output
 * @param {string[]} sources Files and folders of the project.
 * @param {() => Promise<void>} build
 * @returns {Pick<import("./prepare.js").Step, "isFresh" | "run">}
 */
export function stamped(output, sources, build) {
  const stamp = projectPath(output, "built-from");
  return {
    isFresh: () => existsSync(stamp) && readFileSync(stamp, "utf8") === hashOf(sources),
    async run() {
      const hash = hashOf(sources);
      await rm(stamp, { force: true });
      await build();
      writeFileSync(stamp, hash);
    },
  };
}

/** @param {string[]} sources */
function hashOf(sources) {
  const hash = createHash("sha256");
  for (const file of sources.flatMap(filesIn)) {
    hash.update(`${file}\0`).update(readFileSync(projectPath(file)));
  }
  return hash.digest("hex");
}

/**
 * Hidden files, such as the Finder and editors leave about, are no part of the source.
 * @param {string} source
 * @returns {string[]}
 */
function filesIn(source) {
  if (!statSync(projectPath(source)).isDirectory()) return [source];
  return readdirSync(projectPath(source))
    .filter((name) => !name.startsWith("."))
    .sort()
    .flatMap((name) => filesIn(`${source}/${name}`));
}
