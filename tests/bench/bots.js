// Measures a game's bots: node tests/bench/bots.js GAME [--games N] [--seed N] [--seats N...]

import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { projectPath } from "../../lib/db/project-path.js";

const outfile = projectPath("dist/bench/bots.js");

await build({
  entryPoints: [projectPath("tests/bench/bots-main.ts")],
  outfile,
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
  // Given here because tsconfig.json does not cover the tests.
  alias: { "@": projectPath() },
});
await import(pathToFileURL(outfile).href);
