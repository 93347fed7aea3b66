// Claims on a folder that last exactly as long as the process that makes them.
//
// A claim is a local socket that its process listens on. The kernel closes it when the process dies,
// however it dies, and answers for a process that is stopped or asleep. A heartbeat cannot tell
// those two apart, a process id is used again after a reboot, and Node has no flock.
//
// This file needs only Node, because the command line uses it before anything is installed.
// That rules out a native lock such as fs-native-extensions, which also has no build for Alpine.

import { randomBytes, randomInt } from "node:crypto";
import { once } from "node:events";
import { unlinkSync } from "node:fs";
import { mkdir, readdir, rename, symlink, unlink, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {{ name: string, release(): void }} Claim */

const windows = process.platform === "win32";
const suffix = ".claim";

/**
 * Adds a claim to `folder`, beside any others.
 * @param {string} folder
 * @returns {Promise<Claim>}
 */
export async function claim(folder) {
  await mkdir(folder, { recursive: true });
  const name = uniqueName() + suffix;
  const file = path.join(folder, name);
  const server = createServer((visitor) => visitor.destroy()).unref();

  // The claim takes its name only once it listens, or another process could clear it away as dead.
  const draft = `${name}.new`;
  await withAddress(folder, windows ? name : draft, (at) => once(server.listen(at), "listening"));
  await (windows ? writeFile(file, "") : rename(path.join(folder, draft), file));

  const release = () => {
    process.off("exit", release);
    clearAway(file);
    server.close();
  };
  process.on("exit", release);
  return { name, release };
}

/**
 * Claims `folder` unless another claim stands. Each rival claims first and looks second, so two can
 * both step back, and then try again, but two can never both stay.
 * @param {string} folder
 * @returns {Promise<Claim | null>}
 */
export async function claimAlone(folder) {
  for (let attempt = 0; attempt < 5; attempt++) {
    const mine = await claim(folder);
    if ((await liveClaims(folder)).every((name) => name === mine.name)) return mine;
    mine.release();
    await sleep(randomInt(20, 200));
  }
  return null;
}

/**
 * Names the claims that stand on `folder`, and clears away those of dead processes.
 * @param {string} folder
 * @returns {Promise<string[]>}
 */
export async function liveClaims(folder) {
  await mkdir(folder, { recursive: true });
  const live = [];
  for (const name of (await readdir(folder)).filter((name) => name.endsWith(suffix))) {
    if (await withAddress(folder, name, isHeld)) live.push(name);
    else clearAway(path.join(folder, name));
  }
  return live;
}

/** @param {string} file A claim that nobody listens on, or is about to stop. */
function clearAway(file) {
  try {
    unlinkSync(file);
  } catch {
    // A rival has removed it, or an antivirus holds it. Without its socket it claims nothing.
  }
}

/**
 * Only a plain "nobody is here" counts as dead. A socket that is busy or forbidden has an owner.
 * @param {string} address
 * @returns {Promise<boolean>}
 */
function isHeld(address) {
  return new Promise((resolve) => {
    const probe = connect(address, () => {
      probe.destroy();
      resolve(true);
    });
    probe.on("error", (/** @type {NodeJS.ErrnoException} */ { code }) => {
      resolve(code !== "ECONNREFUSED" && code !== "ENOENT");
    });
  });
}

/**
 * Windows keeps its sockets apart from files. Elsewhere a socket's path may be only about 100
 * bytes long, so it is reached through a short link to its folder.
 * @template T
 * @param {string} folder
 * @param {string} name
 * @param {(address: string) => Promise<T>} action
 * @returns {Promise<T>}
 */
async function withAddress(folder, name, action) {
  if (windows) return action(`\\\\.\\pipe\\corner-office-${name}`);
  const shortcut = path.join(tmpdir(), uniqueName());
  await symlink(path.resolve(folder), shortcut);
  try {
    return await action(path.join(shortcut, name));
  } finally {
    await unlink(shortcut);
  }
}

function uniqueName() {
  return randomBytes(6).toString("hex");
}
