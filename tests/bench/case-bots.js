// How near the frontier each style of bot gets: node tests/bench/case-bots.js [GAMES] [FILE...]

import { pathToFileURL } from "node:url";
import { bundle } from "../support/bundle.js";

await import(pathToFileURL(await bundle("tests/bench/cases/case-bots-main.ts")).href);
