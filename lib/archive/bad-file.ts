import { accept, refuse, type Result } from "@/lib/engine/result";

/** It is thrown, so that it undoes the transaction around it. Its message is for the user. */
export class BadFile extends Error {}

export function damaged(cause: string): BadFile {
  return new BadFile(`This file is damaged (${cause}). Use another copy of it.`);
}

export function fromNewerRelease(what: string): BadFile {
  return new BadFile(
    `This file comes from a newer Corner Office (it has ${what}). Update this one, and try again.`,
  );
}

export async function orRefusal<Value>(work: Promise<Value>): Promise<Result<Value>> {
  try {
    return accept(await work);
  } catch (error) {
    if (error instanceof BadFile) return refuse(error.message);
    throw error;
  }
}
