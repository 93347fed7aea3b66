// Measures the detector of coalitions: node tests/bench/coalitions.js GAME [--games N] [--seed N] [--seats N...]

import { pathToFileURL } from "node:url";
import { bundle } from "../support/bundle.js";

await import(pathToFileURL(await bundle("tests/bench/coalitions/coalitions-main.ts")).href);
