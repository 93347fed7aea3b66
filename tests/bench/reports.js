// Times the personal reports of a class of Promotion: node tests/bench/reports.js

import { pathToFileURL } from "node:url";
import { bundle } from "../support/bundle.js";

await import(pathToFileURL(await bundle("tests/bench/downloads/reports-main.ts")).href);
