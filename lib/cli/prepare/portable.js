// Takes out of Next's build what ties it to the computer that made it, so that it can be packed.
// A checkout runs the same build, and so every browser test covers this.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { projectPath } from "../../db/project-path.js";

/** @returns {Promise<void>} */
export async function makePortable() {
  await requireByRealNames();
  forgetFolder();
  dropKeys();
}

/** Turbopack reaches unbundled packages through links, such as `pino-28069d52…`, which npm drops. */
async function requireByRealNames() {
  const links = namesIn("node_modules").flatMap((name) =>
    name.startsWith("@") ? namesIn(`node_modules/${name}`) : name,
  );
  const scripts = readdirSync(projectPath(".next/server"), { recursive: true, encoding: "utf8" });
  for (const script of scripts.filter((file) => file.endsWith(".js"))) {
    rewrite(`server/${script}`, (code) =>
      links.reduce((text, link) => text.replaceAll(link, link.replace(/-\w{16}$/, "")), code),
    );
  }
  await rm(projectPath(".next/node_modules"), { recursive: true });
}

/** The server is told its folder when it starts, and does not read it from here. */
function forgetFolder() {
  const { appDir } = JSON.parse(read("required-server-files.json"));
  for (const file of ["required-server-files.json", "required-server-files.js"]) {
    rewrite(file, (text) => text.replaceAll(JSON.stringify(appDir), '"."'));
  }
}

/**
 * A key in a package is public. These serve draft mode, and actions that close over a page's
 * variables. The app has neither, and with no key Next refuses both.
 */
function dropKeys() {
  const { encryptionKey } = JSON.parse(read("server/server-reference-manifest.json"));
  for (const file of ["server-reference-manifest.json", "server-reference-manifest.js"]) {
    rewrite(`server/${file}`, (text) => text.replace(encryptionKey, ""));
  }
  // A request could match an empty or a missing key, but no header or cookie equals `false`.
  for (const file of ["prerender-manifest.json", "server/preview-props.json"]) {
    rewrite(file, (text) => text.replace(/("previewMode\w+": )"\w+"/g, "$1false"));
  }
}

/** @param {string} folder */
function namesIn(folder) {
  return readdirSync(projectPath(".next", folder));
}

/** @param {string} file */
function read(file) {
  return readFileSync(projectPath(".next", file), "utf8");
}

/**
 * @param {string} file
 * @param {(text: string) => string} change
 */
function rewrite(file, change) {
  writeFileSync(projectPath(".next", file), change(read(file)));
}
