// A new embedded cluster costs nine seconds of processor time, so tests copy one that is made once.

import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { prepare } from "../../../lib/cli/prepare/prepare.js";
import { stamped } from "../../../lib/cli/prepare/stamped.js";
import { projectPath } from "../../../lib/db/project-path.js";

const BLANK = "dist/blank-data";

export const blankCluster = {
  progress: "Making a blank database for the tests…",
  disturbsRunningApp: false,
  ...stamped(BLANK, ["package-lock.json"], async () => {
    const { PGlite } = await import("@electric-sql/pglite");
    const cluster = projectPath(BLANK, "postgres");
    rmSync(cluster, { recursive: true, force: true });
    mkdirSync(cluster, { recursive: true });
    await (await PGlite.create(cluster)).close();
  }),
};

/** A data folder whose database has no tables yet. The caller removes it. */
export async function newDataFolder(parent = tmpdir()) {
  await prepare([blankCluster]);
  const folder = realpathSync(mkdtempSync(path.join(parent, "corner-office-data-")));
  cpSync(projectPath(BLANK, "postgres"), path.join(folder, "postgres"), { recursive: true });
  return folder;
}

/** Opens something on a new data folder, which goes when that is closed. */
export async function onNewDataFolder(open) {
  const folder = await newDataFolder();
  const opened = await open(folder);
  return {
    ...opened,
    async close() {
      await opened.close();
      rmSync(folder, { recursive: true });
    },
  };
}
