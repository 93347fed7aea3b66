// What a checkout needs before it can run, in order.

import { readdirSync, readFileSync, unlinkSync, writeFileSync } from "node:fs";
import { projectPath } from "../../db/project-path.js";
import { isInstalled } from "./installed.js";
import { makePortable } from "./portable.js";
import { runNode, runNpm } from "./run-quietly.js";
import { stamped } from "./stamped.js";

/** @import { Step } from "./prepare.js" */

/** @type {Step} */
export const packages = {
  progress: "Installing packages (about a minute)…",
  disturbsRunningApp: true,
  isFresh: isInstalled,
  // No package needs its install script, and Prisma's would download an engine that is never used.
  run: () => runNpm("ci --include=dev --ignore-scripts --no-audit --no-fund"),
};

/** @type {Step} */
export const prismaClient = {
  progress: "Generating the database client…",
  disturbsRunningApp: false,
  ...stamped("lib/db/generated", ["package-lock.json", "prisma/schema.prisma"], () =>
    runNode("prisma/build/index.js", ["generate"], {
      CHECKPOINT_DISABLE: "1",
      // Any file will do. `generate` never runs the engine, but downloads one unless it is named.
      PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
    }),
  ),
};

const bundleList = projectPath("dist/cli/outputs");

/** @type {Step} */
export const commandBundle = {
  progress: "Building the command line…",
  disturbsRunningApp: false,
  ...stamped("dist/cli", ["package-lock.json", "tsconfig.json", "lib"], async () => {
    const { build } = await import("esbuild");
    const { metafile } = await build({
      absWorkingDir: projectPath(),
      entryPoints: {
        main: projectPath("lib/cli/main.ts"),
        "document-worker": projectPath("lib/exports/document-thread.ts"),
        "trial-worker": projectPath("lib/scenarios/trial-thread.ts"),
        "simulation-worker": projectPath("lib/cli/simulate/simulation-worker.ts"),
      },
      outdir: projectPath("dist/cli"),
      bundle: true,
      // Chunks let a command load only the packages that it uses.
      splitting: true,
      packages: "external",
      platform: "node",
      format: "esm",
      target: "node20",
      // For `node --enable-source-maps`, which is off because it adds a quarter to each start.
      sourcemap: true,
      metafile: true,
      logLevel: "silent",
    });
    writeFileSync(bundleList, Object.keys(metafile.outputs).join("\n"));
  }),
};

/** A new bundle leaves the chunks of older ones, which an app that is running may yet load. */
export function removeOldChunks() {
  const current = readFileSync(bundleList, "utf8").split("\n");
  for (const name of readdirSync(projectPath("dist/cli"))) {
    const file = `dist/cli/${name}`;
    if (/\.js(\.map)?$/.test(name) && !current.includes(file)) unlinkSync(projectPath(file));
  }
}

const appSources = [
  "package-lock.json",
  "tsconfig.json",
  "next.config.js",
  "postcss.config.js",
  "app",
  "docs/teach",
  "docs/host",
  "docs/images",
  "lib",
  "public",
];

/** @type {Step} */
export const appBuild = {
  progress: "Building the app (about a minute)…",
  disturbsRunningApp: true,
  ...stamped(".next", appSources, async () => {
    await runNode("next/dist/bin/next", ["build"], {
      NEXT_TELEMETRY_DISABLED: "1",
      NODE_ENV: "production",
    });
    await makePortable();
  }),
};
