import { codePageOf } from "@/lib/sessions/roster/code-pages";
import { peopleIn } from "@/lib/sessions/roster/people";
import { readFile } from "@/lib/sessions/roster/read";

/** The people in a file, or why it is refused. */
export async function peopleOf(file: Uint8Array | string, language = "en") {
  const sheet = await readFile(Buffer.from(file), codePageOf(language)!.name);
  const roster = sheet.ok ? peopleIn(sheet.value) : sheet;
  return roster.ok ? roster.value.people : roster.reason;
}
