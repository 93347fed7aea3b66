// Builds what a package holds. npm runs this as `prepack` for a tarball, and as `prepare` for an
// install from git.

import { realpathSync } from "node:fs";
import path from "node:path";
import { projectPath } from "../../db/project-path.js";
import { isFailure } from "../../failure.js";
import { isCheckout, prepare } from "./prepare.js";
import { appBuild, commandBundle, packages, prismaClient, removeOldChunks } from "./steps.js";

/** `npm install` and `npx corner-office` in a checkout run `prepare` too, and want no build. */
function isIncidental() {
  const { npm_lifecycle_event: script, INIT_CWD: typedIn = "." } = process.env;
  const inside = path.join(realpathSync(typedIn), path.sep);
  return script === "prepare" && inside.startsWith(path.join(projectPath(), path.sep));
}

try {
  if (isCheckout && !isIncidental()) {
    await prepare([packages, prismaClient, commandBundle, appBuild]);
    removeOldChunks();
  }
} catch (error) {
  console.error(isFailure(error) ? error.message : error);
  process.exit(1);
}
