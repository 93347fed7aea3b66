// Personal reports as files.

import { setImmediate as breathe } from "node:timers/promises";
import { fileName, type Download } from "../download";
import type { Press } from "../export/press";
import type { NamedReport } from "../export/worker";
import type { Reader } from "./reader";

/** A link needs no sign-in, so however often it is asked for, it has one place in the press's queue. */
const inPress = new Map<string, Promise<Uint8Array>>();

export async function reportPdf(press: Press, reader: Reader): Promise<Download> {
  const { table, player } = reader;
  const report = await reader.report();
  const key = `${table.id} ${player.id}`;
  const making = inPress.get(key) ?? press.report(report).finally(() => inPress.delete(key));
  inPress.set(key, making);
  const name = fileName([report.name, table.game.about.id, "report"], "pdf");
  return { name, type: "application/pdf", body: await making };
}

/** The table and seat make each name safe on Windows, and a number parts any that still match. */
export async function namedReports(readers: Reader[]): Promise<NamedReport[]> {
  const files = new Map<string, NamedReport>();
  for (const reader of readers) {
    const report = await reader.report();
    const parts = [report.name, `table-${reader.table.number}-seat-${reader.player.seat}`];
    let name = fileName(parts, "pdf");
    for (let count = 2; files.has(name); count++) name = fileName([...parts, `${count}`], "pdf");
    files.set(name, { name, report });
    await breathe();
  }
  return [...files.values()];
}

/** The ZIP as it is made, so that a browser can count the reports that have come. */
export function reportsZip(press: Press, files: NamedReport[]): ReadableStream<Uint8Array> {
  let wanted = true;
  return new ReadableStream({
    async start(controller) {
      await press.reports(files, (part) => wanted && controller.enqueue(part));
      if (wanted) controller.close();
    },
    cancel: () => void (wanted = false),
  });
}
