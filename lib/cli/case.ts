import { Command } from "commander";
import type { Case } from "@/lib/cases/case";
import { MOST_FILE_BYTES } from "@/lib/cases/limits";
import { Failure } from "@/lib/failure.js";
import { readUpTo } from "./read-file";

export const caseCommand = new Command("case")
  .description("check a negotiation case, and print what deals it allows, as JSON")
  .argument("<file>", "a case file")
  .action(async (file: string) => {
    const { summariseCase } = await import("@/lib/cases/summary");
    console.log(JSON.stringify(summariseCase(await caseIn(file)), null, 2));
  });

export async function caseIn(file: string): Promise<Case> {
  const { readCaseFile } = await import("@/lib/cases/file");
  const read = readCaseFile(await readUpTo(file, MOST_FILE_BYTES));
  if (!read.ok) throw new Failure(read.reason);
  return read.value;
}
