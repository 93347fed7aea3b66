import { peopleIn } from "@/lib/sessions/roster/people";
import { readFile } from "@/lib/sessions/roster/read";

/** The people in a file, or why it is refused. */
export async function peopleOf(file: Uint8Array | string) {
  const sheet = await readFile(Buffer.from(file));
  const roster = sheet.ok ? peopleIn(sheet.value) : sheet;
  return roster.ok ? roster.value.people : roster.reason;
}
