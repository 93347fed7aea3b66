#!/usr/bin/env node
// The one entry point. It imports nothing until it knows that this Node can read the rest.

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);

// This is Prisma's range, and `engines` in package.json.
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major >= 24)) {
  console.error(
    `Corner Office needs Node 24 or later (https://nodejs.org), or else 20 from 20.19 or 22 from 22.12, not ${process.version}.`,
  );
  process.exit(1);
}

void import("./launch.js");
