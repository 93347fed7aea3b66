// `npm run screenshots`: takes the pictures in docs/images, of the production build.

import { pathToFileURL } from "node:url";
import buildApp from "../support/build-app.js";
import { bundle } from "../support/bundle.js";

await buildApp();
await import(pathToFileURL(await bundle("tests/screenshots/take-main.ts")).href);
