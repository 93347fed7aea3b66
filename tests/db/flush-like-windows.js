// Loaded ahead of a program and its threads, it refuses a flush wherever Windows does: on a folder,
// and on a file that is open only for reading.

import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const { openSync, fsyncSync, constants } = fs;
const readOnly = new Map();

fs.openSync = (file, flags, ...rest) => {
  const descriptor = openSync(file, flags, ...rest);
  readOnly.set(descriptor, !(flags & (constants.O_WRONLY | constants.O_RDWR)));
  return descriptor;
};
fs.fsyncSync = (descriptor) => {
  if (readOnly.get(descriptor)) throw Object.assign(new Error("fsync"), { code: "EPERM" });
  fsyncSync(descriptor);
};
syncBuiltinESMExports();
