// `npm run installs`: the tarball's install, which `npm test` checks too, and those from git.

import { projectPath } from "../../lib/db/project-path.js";
import config from "../../playwright.config.js";

process.env.INSTALL_FROM_GIT = "1";

const all = {
  ...config,
  testDir: ".",
  globalSetup: projectPath(config.globalSetup),
  outputDir: projectPath(config.outputDir),
  workers: 1,
};

export default all;
