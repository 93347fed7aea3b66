// `npm run platforms`: classes in Firefox and WebKit, and from the double-click folders.

import { projectPath } from "../../lib/db/project-path.js";
import config from "../../playwright.config.js";

const platforms = {
  ...config,
  testDir: ".",
  testMatch: "*.platform.ts",
  globalSetup: projectPath(config.globalSetup),
  outputDir: projectPath("test-results/platforms"),
  workers: 1,
};

export default platforms;
