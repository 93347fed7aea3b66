// Twelve tables play a second game while the first one's deck and personal reports are made.

import { NAMINGS } from "@/lib/debrief/export/formats";
import { HALL } from "./full-hall";
import { atRate, seconds } from "./load";
import { openSite, type Server } from "./site";

export async function measureWhileExporting(server: Server) {
  const site = await openSite(server, [{ tables: 12, turn: 60, ended: true }]);
  try {
    const room = await site.open(0);
    await room.launch();
    await atRate(room.tables, HALL.perSecond, seconds(HALL.warmUp));

    const debrief = `/sessions/${room.session.id}/debrief`;
    let exported = false;
    const [run] = await Promise.all([
      atRate(room.tables, HALL.perSecond, () => exported),
      Promise.all([
        room.console.ask("GET", `${debrief}/document?activity=1&format=pptx&naming=${NAMINGS[0]}`),
        room.console.ask("GET", `${debrief}/survey/reports?activity=1`),
      ]).finally(() => (exported = true)),
    ]);
    return run;
  } finally {
    await site.close();
  }
}
