// `npm run faults`: the fault tests at full length, one at a time so that their figures mean something.

import { projectPath } from "../../lib/db/project-path.js";
import config from "../../playwright.config.js";

process.env.FAULTS_LONG = "1";

const long = {
  ...config,
  testDir: ".",
  globalSetup: projectPath(config.globalSetup),
  outputDir: projectPath(config.outputDir),
  workers: 1,
};

export default long;
