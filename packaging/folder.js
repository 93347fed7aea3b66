// `npm run folder -- SYSTEM` makes a folder that starts with a double click, and needs no install.

import { cp, mkdir, mkdtemp, readdir, readFile, rename, rm } from "node:fs/promises";
import { stat, writeFile } from "node:fs/promises";
import path from "node:path";
import { Argument, Command } from "commander";
import { marked } from "marked";
import { projectPath } from "../lib/db/project-path.js";
import { Failure, isFailure } from "../lib/failure.js";
import { copyNode, fromCondaForge, fromDownload } from "./node.js";
import { copyPackages } from "./packages.js";
import { run } from "./run.js";
import { SYSTEMS } from "./systems.js";

/** @import { System } from "./systems.js" */

/** @type {{ version: string }} */
const { version } = JSON.parse(await readFile(projectPath("package.json"), "utf8"));

await new Command("npm run folder --")
  .addArgument(new Argument("<system>").choices(Object.keys(SYSTEMS)))
  .option("--out <folder>", "where to put it", projectPath("dist/folders"))
  .option("--node <folder>", "an unpacked Node from nodejs.org (default: conda-forge's newest)")
  .action(makeFolder)
  .parseAsync()
  .catch((/** @type {unknown} */ error) => {
    console.error(isFailure(error) ? error.message : error);
    process.exitCode = 1;
  });

/**
 * @param {string} name
 * @param {{ out: string, node?: string }} options
 */
async function makeFolder(name, { out, node }) {
  if (process.platform === "win32")
    throw new Failure("Make the folders on Linux or a Mac, or in WSL.");
  const system = /** @type {System} */ (SYSTEMS[name]);
  const folder = path.resolve(out, `corner-office-${version}-${name}`);
  await mkdir(out, { recursive: true });
  const scratch = await mkdtemp(`${folder}.unfinished-`);
  try {
    const draft = path.join(scratch, "folder");
    const program = path.join(draft, "program");

    console.error("Getting Node…");
    const parts = node ? fromDownload(node) : await fromCondaForge(system, scratch);
    const used = await copyNode(parts, system, path.join(program, "node"));
    await writeFile(path.join(program, "node/contents.txt"), `${used.join("\n")}\n`);
    console.error("Building and copying the app…");
    await copyApp(program);
    await copyPackages(system, program, scratch);
    await addScriptsAndNotes(system, draft);

    await rm(folder, { recursive: true, force: true });
    await rename(draft, folder);
    console.log(`Made ${folder}\nIt holds ${await sizeOf(folder)}, with ${used[0]}.`);
  } finally {
    await rm(scratch, { recursive: true });
  }
}

/**
 * The files of the npm package, which npm builds first if they are stale.
 * @param {string} program
 */
async function copyApp(program) {
  const listing = await run("npm", ["pack", "--dry-run", "--json"], { cwd: projectPath() });
  /** @type {[{ files: { path: string }[] }]} */
  const [{ files }] = JSON.parse(listing);
  for (const file of files) await cp(projectPath(file.path), path.join(program, file.path));
}

/**
 * @param {System} system
 * @param {string} folder
 */
async function addScriptsAndNotes(system, folder) {
  for (const [file, source] of Object.entries(system.scripts)) {
    const text = await readFile(projectPath("packaging/scripts", source), "utf8");
    // With Unix line ends, cmd.exe can miss a label.
    const script = file.endsWith(".cmd") ? text.replaceAll("\n", "\r\n") : text;
    await writeFile(path.join(folder, file), script, { mode: 0o755 });
  }
  await cp(projectPath("packaging/read-me.txt"), path.join(folder, "Read me.txt"));

  // It is needed most when the app cannot start, and so cannot show its Help.
  const page = await marked(await readFile(projectPath("docs/host/it-department.md"), "utf8"));
  await writeFile(
    path.join(folder, "For your IT department.html"),
    `<!doctype html><html lang="en"><meta charset="utf-8"><title>Corner Office, for IT departments</title>
<style>body { font: 10pt/1.35 sans-serif; max-width: 56em; margin: auto } td, th { text-align: left; vertical-align: top; padding: .2em .8em .2em 0 }</style>
${page}`,
  );
}

/** @param {string} folder */
async function sizeOf(folder) {
  const names = await readdir(folder, { recursive: true });
  const entries = await Promise.all(names.map((name) => stat(path.join(folder, name))));
  const files = entries.filter((entry) => entry.isFile());
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  return `${Math.round(bytes / 1e6)} MB in ${files.length} files`;
}
