// The packages that the built app loads, without the files that only building or editing needs.

import { cp, mkdir, readFile, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import { projectPath } from "../lib/db/project-path.js";
import { run } from "./run.js";

/** @import { System } from "./systems.js" */
/** @typedef {{ version: string, dev?: true, optional?: true, devOptional?: true }} Locked */

const LICENCE = /(^|\/)(licen[cs]e|copying|notice)[^/]*$/i;

/** It lists what to leave out, so that a file nobody thought of is kept. */
const UNUSED = [
  /\.(map|md|[cm]?ts|flow)$/,
  /^@types\//,
  // Next's second copy of itself, its manual, and its tools and fonts for development.
  /^next\/dist\/(esm|docs|bundle-analyzer)\//,
  /^next\/dist\/compiled\/(@vercel\/og|next-devtools|babel|babel-packages|terser)\//,
  // Next has a runtime for development and one for React's experimental channel.
  /^next\/dist\/compiled\/next-server\/.*(\.dev\.|experimental)/,
  /^next\/dist\/compiled\/[^/]+-experimental\//,
  /^(next\/dist\/compiled\/)?react-[^/]+\/cjs\/.*(\.development|profiling)\.js$/,
  // The compilers for other databases, and this one's second copy.
  /^@prisma\/client\/runtime\/query_compiler_(?!fast_bg\.postgresql\.(wasm-base64\.)?mjs)/,
  // Extensions, of which the migrations load none.
  /^@electric-sql\/pglite\/dist\/.*\.tar\.gz$/,
  // Pictures of the fonts, and the weights that lib/charts does not use.
  /^@expo-google-fonts\/.*(\.png|(?<!_400Regular|_600SemiBold|_700Bold)\.ttf)$/,
];

/**
 * @param {string} file Its path within node_modules.
 * @returns {boolean}
 */
function isNeeded(file) {
  return LICENCE.test(file) || !UNUSED.some((pattern) => pattern.test(file));
}

/**
 * Optional packages are left out: they build the app, resize images or suit other systems. The one
 * that is needed draws PNGs, and each system has its own.
 * @param {System} system
 * @param {string} program
 * @param {string} scratch
 * @returns {Promise<void>}
 */
export async function copyPackages(system, program, scratch) {
  /** @type {{ packages: Record<string, Locked> }} */
  const { packages } = JSON.parse(await readFile(projectPath("package-lock.json"), "utf8"));
  for (const [folder, { dev, optional, devOptional }] of Object.entries(packages)) {
    if (folder && !dev && !optional && !devOptional)
      await copyPackage(projectPath(), folder, program);
  }

  const name = `@resvg/resvg-js-${system.native}`;
  const folder = `node_modules/${name}`;
  const project = path.join(scratch, "native");
  await installAlone(name, /** @type {Locked} */ (packages[folder]), project);
  await copyPackage(project, folder, program);
}

/**
 * @param {string} project
 * @param {string} folder
 * @param {string} program
 */
async function copyPackage(project, folder, program) {
  const source = path.join(project, folder);
  await cp(source, path.join(program, folder), {
    recursive: true,
    async filter(file) {
      // The lock file lists the packages inside a package too.
      if (file === path.join(source, "node_modules")) return false;
      if ((await stat(file)).isDirectory()) return true;
      return isNeeded(path.relative(path.join(project, "node_modules"), file));
    },
  });
}

/**
 * With its entry from the lock file, npm checks the download against the hash there.
 * @param {string} name
 * @param {Locked} locked
 * @param {string} project
 */
async function installAlone(name, locked, project) {
  const manifest = { dependencies: { [name]: locked.version } };
  const packages = { "": manifest, [`node_modules/${name}`]: { ...locked, optional: false } };
  await mkdir(project);
  await writeFile(path.join(project, "package.json"), JSON.stringify(manifest));
  await writeFile(
    path.join(project, "package-lock.json"),
    JSON.stringify({ lockfileVersion: 3, packages }),
  );
  // Without --force, npm refuses a package for another system.
  await run("npm", ["ci", "--force", "--ignore-scripts", "--no-audit", "--prefix", project]);
}
