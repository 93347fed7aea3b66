import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { Command } from "commander";
import { codePageOf } from "@/lib/sessions/roster/code-pages";
import { MOST_BYTES } from "@/lib/sessions/roster/limits";
import { peopleIn } from "@/lib/sessions/roster/people";
import { Failure } from "@/lib/failure.js";
import { cannot } from "./file-faults";

export const rosterCommand = new Command("roster")
  .description("print the people that an import would read from a class list, as JSON")
  .argument("<file>", "an .xlsx workbook, a CSV file, or plain text")
  .option(
    "--language <tag>",
    "the language of the computer that saved the file, such as pl (default: this computer's)",
  )
  .action(async (file: string, options: { language?: string }) => {
    const language = options.language ?? Intl.DateTimeFormat().resolvedOptions().locale;
    const codePage = codePageOf(language);
    if (!codePage)
      throw new Failure(`"${language}" is not a language tag. Try one such as pl, ru or zh-TW.`);
    const { readFile } = await import("@/lib/sessions/roster/read");
    // One byte past the limit is enough to refuse a file.
    const bytes = await buffer(createReadStream(file, { end: MOST_BYTES })).catch((error) => {
      throw cannot("read", file, error);
    });
    const sheet = await readFile(bytes, codePage.name);
    const roster = sheet.ok ? peopleIn(sheet.value) : sheet;
    if (!roster.ok) throw new Failure(roster.reason);
    console.log(JSON.stringify(roster.value.people, null, 2));
  });
