import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { Command } from "commander";
import { MOST_BYTES } from "@/lib/sessions/roster/limits";
import { peopleIn } from "@/lib/sessions/roster/people";
import { Failure } from "./failure.js";

const READ_FAULTS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "you do not have permission",
};

export const rosterCommand = new Command("roster")
  .description("print the people that an import would read from a class list, as JSON")
  .argument("<file>", "an .xlsx workbook, a CSV file, or plain text")
  .action(async (file: string) => {
    const { readFile } = await import("@/lib/sessions/roster/read");
    const sheet = await readFile(await bytesOf(file));
    const roster = sheet.ok ? peopleIn(sheet.value) : sheet;
    if (!roster.ok) throw new Failure(roster.reason);
    console.log(JSON.stringify(roster.value.people, null, 2));
  });

/** One byte past the limit is enough to refuse a file. */
async function bytesOf(file: string): Promise<Buffer> {
  try {
    return await buffer(createReadStream(file, { end: MOST_BYTES }));
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new Failure(`Cannot read ${JSON.stringify(file)}: ${READ_FAULTS[code] ?? message}.`);
  }
}
