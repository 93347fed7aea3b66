import { Failure } from "./failure.js";

const FAULTS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "part of that path is a file, not a folder",
  EISDIR: "it is a folder",
  EACCES: "you do not have permission",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
};

export function cannot(verb: "read" | "write", file: string, error: unknown): Failure {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new Failure(`Cannot ${verb} ${JSON.stringify(file)}: ${FAULTS[code] ?? message}.`);
}
