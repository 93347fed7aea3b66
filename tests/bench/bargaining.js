// Measures bargaining with Promotion's bots: node tests/bench/bargaining.js promotion [--games N] [--seed N] [--seats N...]

import { pathToFileURL } from "node:url";
import { bundle } from "../support/bundle.js";

await import(pathToFileURL(await bundle("tests/bench/bargaining/bargaining-main.ts")).href);
