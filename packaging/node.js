// The folder's own Node: its program, the libraries that it loads, and their licences.

import { existsSync } from "node:fs";
import { cp, readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { Failure } from "../lib/failure.js";
import { run } from "./run.js";

/** @import { System } from "./systems.js" */

/**
 * @typedef {object} Part Node, or a library that it comes with.
 * @property {string} name
 * @property {string} folder
 * @property {string[]} licences The files and folders within it where its licence may be.
 * @property {string} about
 */

/** The solver takes the newest that it can. The app would refuse 23, or an early 22. */
const NEWEST = "nodejs>=22.12,!=23.*";

/**
 * The parts are taken as they were downloaded. Installing writes this computer's paths into the
 * libraries, which would also break their signatures on a Mac.
 * @param {System} system
 * @param {string} scratch
 * @returns {Promise<Part[]>}
 */
export async function fromCondaForge(system, scratch) {
  const prefix = path.join(scratch, "conda");
  const from = ["--override-channels", "--channel", "conda-forge", "--platform", system.conda];
  // The oldest systems that the folders are for, whatever this computer is.
  const env = { CONDA_OVERRIDE_OSX: "13.5", CONDA_OVERRIDE_GLIBC: "2.28" };
  await run("micromamba", ["create", "--yes", "--prefix", prefix, ...from, NEWEST], { env }).catch(
    (/** @type {Error} */ { message }) => {
      throw new Failure(`${message}\nOr unpack a Node from nodejs.org, and name it with --node.`);
    },
  );

  const records = path.join(prefix, "conda-meta");
  const names = (await readdir(records)).filter((name) => name.endsWith(".json"));
  return Promise.all(
    names.map(async (file) => {
      const record = JSON.parse(await readFile(path.join(records, file), "utf8"));
      const { name, version, license, extracted_package_dir: folder } = record;
      const licences = ["info/licenses", "share/licenses"];
      return { name, folder, licences, about: `${name} ${version} (${license}), from conda-forge` };
    }),
  );
}

/**
 * @param {string} folder An unpacked download from nodejs.org.
 * @returns {Part[]}
 */
export function fromDownload(folder) {
  const licences = ["LICENSE"];
  return [{ name: "nodejs", folder, licences, about: `nodejs from ${path.basename(folder)}` }];
}

/**
 * @param {Part[]} parts
 * @param {System} system
 * @param {string} target
 * @returns {Promise<string[]>} A line about each part that was used, Node's first.
 */
export async function copyNode(parts, system, target) {
  const node = parts.find(({ folder }) => existsSync(path.join(folder, system.node)));
  if (!node) throw new Failure(`That is no Node for this system: it has no ${system.node}.`);

  const unused = await librariesIn(parts);
  const needed = new Map([[system.node, node]]);
  for (const [file, { folder }] of needed) {
    const bytes = await readFile(path.join(folder, file));
    if (!system.header.test(bytes.toString("hex", 0, 20)))
      throw new Failure(`${path.join(folder, file)} was made for another system or processor.`);
    // A program names each library that it loads, in a string that ends with a zero.
    for (const [library, part] of unused) {
      if (!bytes.includes(`${library}\0`)) continue;
      needed.set(`lib/${library}`, part);
      unused.delete(library);
    }
    // A link would not survive every way of passing a folder on.
    await cp(path.join(folder, file), path.join(target, file), { dereference: true });
  }

  const used = [...new Set(needed.values())];
  for (const { name, folder, licences } of used) {
    for (const licence of licences.map((each) => path.join(folder, each)).filter(existsSync))
      await cp(licence, path.join(target, "licences", name), { recursive: true });
  }
  return used.map(({ about }) => about);
}

/** @param {Part[]} parts */
async function librariesIn(parts) {
  /** @type {Map<string, Part>} */
  const libraries = new Map();
  for (const part of parts.filter(({ folder }) => existsSync(path.join(folder, "lib")))) {
    for (const name of await readdir(path.join(part.folder, "lib")))
      if (/\.(dylib|so[\d.]*)$/.test(name)) libraries.set(name, part);
  }
  return libraries;
}
