#!/usr/bin/env node
// The one entry point. It imports nothing until it knows that this Node can read the rest.

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);

if (major < 20 || (major === 20 && minor < 19)) {
  console.error(
    `Corner Office needs Node 20.19 or later (https://nodejs.org), not ${process.version}.`,
  );
  process.exit(1);
}

void import("./launch.js");
