// Times the analysis of the largest cases: node tests/bench/cases.js

import { pathToFileURL } from "node:url";
import { bundle } from "../support/bundle.js";

await import(pathToFileURL(await bundle("tests/bench/cases/cases-main.ts")).href);
