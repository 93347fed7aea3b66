import { existsSync } from "node:fs";
import { rm, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import { backupName } from "@/lib/archive/backup";
import { renameWhenFree } from "@/lib/db/held-files.js";
import { whereDataIs } from "./data-folder";
import { Failure } from "@/lib/failure.js";
import { cannot } from "../file-faults";
import { runAdminRequest } from "@/lib/server/admin-requests";

export async function backUp(place: string, dataDir: string): Promise<void> {
  const isFolder = (await stat(place).catch(() => null))?.isDirectory() ?? /[/\\]$/.test(place);
  const file = path.resolve(isFolder ? path.join(place, backupName()) : place);
  if (existsSync(file)) throw new Failure(`${file} exists already. Give a new name, or a folder.`);

  const backup = await runAdminRequest(dataDir, { type: "backup" });
  if (!backup.ok) throw new Failure(backup.reason);
  const { bytes, contents } = backup.value;

  // The file is renamed into place only once it is complete and flushed to disk.
  const draft = `${file}.unfinished`;
  try {
    await writeFile(draft, bytes, { mode: 0o600, flush: true });
    await renameWhenFree(draft, file);
  } catch (error) {
    await rm(draft).catch(() => null);
    throw cannot("write", file, error);
  }
  console.log(`Wrote ${file} (${Math.ceil(bytes.length / 1024).toLocaleString("en-GB")} kB).`);
  console.log(`It holds ${contents}, from the database ${whereDataIs(dataDir)}.`);
}
