import { prepare } from "../../lib/cli/prepare/prepare.js";
import { appBuild, commandBundle, packages, prismaClient } from "../../lib/cli/prepare/steps.js";
import { blankCluster } from "./database/data-folder.js";

/** Does ahead of time what a first start would, so that it is not charged to a test's time limit. */
export default function buildApp() {
  return prepare([packages, prismaClient, commandBundle, appBuild, blankCluster]);
}

/** All of that but the Next build. */
export function buildCommands() {
  return prepare([packages, prismaClient, commandBundle, blankCluster]);
}
