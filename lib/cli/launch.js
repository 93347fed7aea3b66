// Makes a checkout ready, then hands over to the bundled commands. Like everything that it imports,
// it is plain JavaScript and needs only Node, because on a fresh clone there is nothing else.

import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { projectPath } from "../db/project-path.js";
import { Failure, isFailure } from "../failure.js";
import { refuseOptionsKeptByNpm } from "./npm-options.js";
import { prepare } from "./prepare/prepare.js";
import { commandBundle, packages, prismaClient } from "./prepare/steps.js";

const commands = projectPath("dist/cli/main.js");

try {
  refuseOptionsKeptByNpm();
  await prepare([packages, prismaClient, commandBundle]);
  if (!existsSync(commands)) {
    throw new Failure(
      "Corner Office was installed from git with npm's scripts off, so it was not built. Uninstall it, and install it again with --ignore-scripts=false, or from a tarball.",
    );
  }
  await import(pathToFileURL(commands).href);
} catch (error) {
  console.error(isFailure(error) ? error.message : error);
  process.exit(1);
}
