// Times a backup, a restore, an export and an import: node tests/bench/backup.js [COPIES]

import { pathToFileURL } from "node:url";
import { bundle } from "../support/bundle.js";

await import(pathToFileURL(await bundle("tests/bench/downloads/backup-main.ts")).href);
