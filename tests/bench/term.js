// What a term's sessions cost the built app: node tests/bench/term.js

import { pathToFileURL } from "node:url";
import buildApp from "../support/build-app.js";
import { bundle } from "../support/bundle.js";

await buildApp();
await import(pathToFileURL(await bundle("tests/bench/term/term-main.ts")).href);
