import { Failure } from "@/lib/failure.js";

const FAULTS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "part of that path is a file, not a folder",
  EEXIST: "it is a file, not a folder",
  EISDIR: "it is a folder",
  EACCES: "you do not have permission",
  // Windows, and macOS for a folder that the terminal has not been allowed into.
  EPERM: "you do not have permission",
  // Windows, for a file that is open in Excel.
  EBUSY: "another program has it open",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
};

export function cannot(verb: "read" | "write" | "write to", file: string, error: unknown): Failure {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new Failure(`Cannot ${verb} "${file}": ${FAULTS[code] ?? message}.`);
}
