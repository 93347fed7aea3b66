// Makes a checkout ready, then hands over to the bundled commands. Like everything that it imports,
// it is plain JavaScript and needs only Node, because on a fresh clone there is nothing else.

import { pathToFileURL } from "node:url";
import { projectPath } from "../db/project-path.js";
import { isFailure } from "./failure.js";
import { prepare } from "./prepare/prepare.js";
import { commandBundle, packages, prismaClient } from "./prepare/steps.js";

try {
  await prepare([packages, prismaClient, commandBundle]);
  await import(pathToFileURL(projectPath("dist/cli/main.js")).href);
} catch (error) {
  console.error(isFailure(error) ? error.message : error);
  process.exit(1);
}
