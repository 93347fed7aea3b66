// What one new message costs a browser, at a table with little talk and with much: node tests/bench/talk.js

import { pathToFileURL } from "node:url";
import buildApp from "../support/build-app.js";
import { bundle } from "../support/bundle.js";

await buildApp();
await import(pathToFileURL(await bundle("tests/bench/talk/talk-main.ts")).href);
