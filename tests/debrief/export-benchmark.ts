// Times each document for a class of Promotion. docs/export.md gives the command.

import { makeDocument } from "@/lib/debrief/export/document";
import { DOCUMENT_FORMATS } from "@/lib/debrief/export/formats";
import { GAMES } from "@/lib/games/registry";
import { seatedClass } from "./seated-class";

const { debrief } = seatedClass(GAMES[0], 12);
for (const format of DOCUMENT_FORMATS) {
  const before = process.cpuUsage();
  const { body } = await debrief.document(makeDocument, format, "names");
  const { user, system } = process.cpuUsage(before);
  console.log(`${format}: ${((user + system) / 1e6).toFixed(1)} s, ${body.length} bytes`);
}
