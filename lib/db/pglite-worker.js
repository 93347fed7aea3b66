// PGlite blocks its thread for the length of a query, so it has a thread of its own. Each message
// in is a run of whole wire-protocol messages, and gets one message out: all that Postgres said.
// It is plain JavaScript so that the app and the tests can both start it as it stands.

import { existsSync, fsyncSync, readFileSync } from "node:fs";
import path from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import { PGlite, protocol } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { removeWhenFree, renameWhenFree } from "./held-files.js";

/** PGlite's own file system accepts an fsync and does nothing. This one passes it to the disk. */
class DurableFS extends NodeFS {
  /** @type {NodeFS["init"]} */
  async init(pglite, options) {
    const { emscriptenOpts } = await super.init(pglite, options);
    emscriptenOpts.preRun?.push(({ NODEFS }) => {
      Object.assign(Reflect.get(NODEFS, "stream_ops"), { fsync });
    });
    // PGlite would swallow a PANIC, such as a full disk causes, and carry on with a dead Postgres.
    return { emscriptenOpts: { ...emscriptenOpts, onAbort: () => process.exit(1) } };
  }
}

/**
 * @param {{ nfd?: number, flags: number }} stream An open file or folder.
 * @returns {number} An error number, as WebAssembly counts them.
 */
function fsync({ nfd, flags }) {
  const EIO = 29;
  const WRITABLE = 0b11;
  try {
    if (nfd !== undefined) fsyncSync(nfd);
    return 0;
  } catch (error) {
    // Windows flushes only what is open for writing, so never a folder; Postgres there skips them
    // too. A file that it flushes while reading, in recovery, it then flushes again as a writer.
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    return code === "EPERM" && !(flags & WRITABLE) ? 0 : EIO;
  }
}

/** The major version of the PostgreSQL in PGlite, which opens no other's files. */
const MAJOR = "19";

/** @param {string} folder */
async function openOnDisk(folder) {
  if (!existsSync(folder)) {
    // PGlite takes a half-written cluster for a whole one, so a new one is made under another name.
    const draft = `${folder}.new`;
    await removeWhenFree(draft);
    await (await PGlite.create({ fs: new NodeFS(draft) })).close();
    await renameWhenFree(draft, folder);
  }
  // Without this file PGlite would take the folder for empty, and write a new cluster over it.
  const versionFile = path.join(folder, "PG_VERSION");
  if (!existsSync(versionFile)) throw new Error("some of its files are missing");
  const major = readFileSync(versionFile, "utf8").trim();
  if (/^\d+$/.test(major) && major !== MAJOR) {
    throw new Error(
      `it is in PostgreSQL ${major}'s format, and this copy reads ${MAJOR}'s. Make a backup with the copy of Corner Office that last ran it, and restore that here with a new --data folder`,
    );
  }
  const withFsync = PGlite.defaultStartParams.filter((flag) => flag !== "-F");
  return PGlite.create({
    fs: new DurableFS(folder),
    startParams: [...withFsync, "-c", "fsync=on", "-c", "wal_sync_method=fsync"],
  });
}

/** @type {{ folder: string }} */
const { folder } = workerData;
const pglite = await openOnDisk(folder);

/**
 * `execProtocolRaw` would also parse every reply, and keep it for good.
 * @param {Uint8Array} request
 */
async function exchange(request) {
  /** @type {Uint8Array[]} */
  const reply = [];
  await pglite.execProtocolRawStream(request, { onRawData: (bytes) => reply.push(bytes.slice()) });
  return Buffer.concat(reply);
}

/** @type {Uint8Array | undefined} */
let greeting;

/**
 * A pool replaces its connection after any error, while PGlite has one session for life. So a new
 * connection is greeted like the first, and what the last one left open is rolled back.
 * @param {Uint8Array} startup
 */
async function greet(startup) {
  if (pglite.isInTransaction()) await exchange(protocol.serialize.query("ROLLBACK"));
  return (greeting ??= await exchange(startup));
}

const parent = /** @type {import("node:worker_threads").MessagePort} */ (parentPort);
parent.on("message", async (/** @type {Uint8Array | "close"} */ request) => {
  if (request === "close") {
    await pglite.close();
    process.exit(0);
  }
  // Every message but the first of a connection begins with a letter.
  parent.postMessage(await (request[0] === 0 ? greet(request) : exchange(request)));
});
parent.postMessage("ready");
