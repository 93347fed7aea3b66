// Measures a game's bots: node tests/bench/bots.js GAME [--games N] [--seed N] [--seats N...]

import { pathToFileURL } from "node:url";
import { bundle } from "../support/bundle.js";

await import(pathToFileURL(await bundle("tests/bench/bots/bots-main.ts")).href);
