import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { cannot } from "./file-faults";

/** It stops one byte past the limit, which is enough for the caller to refuse the file. */
export async function readUpTo(file: string, mostBytes: number): Promise<Buffer> {
  try {
    return await buffer(createReadStream(file, { end: mostBytes }));
  } catch (error) {
    throw cannot("read", file, error);
  }
}
