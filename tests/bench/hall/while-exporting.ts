// Twelve tables play a second game while the first one's deck and personal reports are made.

import { NAMINGS } from "@/lib/sessions/privacy/naming";
import { HALL } from "./full-hall";
import { atRate, seconds } from "./load";
import { openSite, type Server } from "./site";

const TABLES = 12;

export async function measureWhileExporting(server: Server) {
  const site = await openSite(server, [{ tables: TABLES, turn: 60, ended: true }]);
  try {
    const room = await site.open(0);
    await room.launch();
    await atRate(room.tables, HALL.perSecond, seconds(HALL.warmUp));
    const debrief = `/sessions/${room.session.id}/debrief`;
    const files = [
      `document?activity=1&format=pptx&naming=${NAMINGS[0]}`,
      "survey/reports?activity=1",
    ];

    async function download(file: string) {
      const { bytes } = await room.console.ask("GET", `${debrief}/${file}`);
      if (bytes.toString("latin1", 0, 2) !== "PK") throw new Error(`${file} gave no ZIP file.`);
    }

    async function playWhileExporting(perSecond: number, times: number) {
      let exported = false;
      async function exportAll() {
        for (let time = 0; time < times; time++) await Promise.all(files.map(download));
      }
      const [run] = await Promise.all([
        atRate(room.tables, perSecond, () => exported),
        exportAll().finally(() => (exported = true)),
      ]);
      return run;
    }
    return {
      atTablesPace: await playWhileExporting((TABLES * HALL.perSecond) / HALL.tables, 2),
      atHallsPace: await playWhileExporting(HALL.perSecond, 1),
    };
  } finally {
    await site.close();
  }
}
