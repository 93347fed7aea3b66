// Times the debrief of a class of 12 tables, on the production build: node tests/bench/debrief.js

import { pathToFileURL } from "node:url";
import buildApp from "../support/build-app.js";
import { bundle } from "../support/bundle.js";

await buildApp();
await import(pathToFileURL(await bundle("tests/bench/downloads/debrief-main.ts")).href);
