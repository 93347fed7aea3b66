// Loaded ahead of a program and its threads, it prints a line whenever Postgres's log is flushed.

import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const { openSync, fsyncSync } = fs;
const paths = new Map();

fs.openSync = (file, ...rest) => {
  const descriptor = openSync(file, ...rest);
  paths.set(descriptor, String(file));
  return descriptor;
};
fs.fsyncSync = (descriptor) => {
  fsyncSync(descriptor);
  if (paths.get(descriptor)?.includes("pg_wal")) fs.writeSync(1, "the log was flushed\n");
};
syncBuiltinESMExports();
