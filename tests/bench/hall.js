// `npm run bench`: a lecture hall on the production build. docs/develop/performance.md gives the method.

import { pathToFileURL } from "node:url";
import buildApp from "../support/build-app.js";
import { bundle } from "../support/bundle.js";

await buildApp();
await import(pathToFileURL(await bundle("tests/bench/hall/hall-main.ts")).href);
