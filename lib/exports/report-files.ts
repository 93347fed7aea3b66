// Personal reports as files.

import { setImmediate as breathe } from "node:timers/promises";
import { erasures } from "@/lib/sessions/privacy/forget";
import { fileName, type Download } from "./download";
import type { DocumentWorker } from "./document-worker";
import type { NamedReport } from "./document-thread";
import type { Recipient } from "@/lib/analysis/personal/recipient";

/**
 * A report's link needs no sign-in, so repeated requests for it share one job in the document
 * worker's queue.
 */
const inPress = new Map<string, Promise<Uint8Array>>();

export async function reportPdf(
  documentWorker: DocumentWorker,
  recipient: Recipient,
): Promise<Download> {
  const { table, player } = recipient;
  const report = await recipient.report();
  const key = `${table.id} ${player.id}`;
  const making =
    inPress.get(key) ?? documentWorker.report(report).finally(() => inPress.delete(key));
  inPress.set(key, making);
  const name = fileName([report.name, table.game.about.id, "report"], "pdf");
  return { name, type: "application/pdf", body: await making };
}

/** The table and seat make each name safe on Windows, and a number parts any that still match. */
export async function namedReports(recipients: Recipient[]): Promise<NamedReport[]> {
  const files = new Map<string, NamedReport>();
  const erased = (): number => erasures(recipients[0]?.session.participants.values() ?? []);
  const before = erased();
  for (const recipient of recipients) {
    if (recipient.session.participants.get(recipient.player.id)?.erased) continue;
    const report = await recipient.report();
    const parts = [report.name, `table-${recipient.table.number}-seat-${recipient.player.seat}`];
    let name = fileName(parts, "pdf");
    for (let count = 2; files.has(name); count++) name = fileName([...parts, `${count}`], "pdf");
    files.set(name, { name, report });
    await breathe();
  }
  // Someone who was erased meanwhile has a report among these, and may be named in the others.
  return erased() === before ? [...files.values()] : namedReports(recipients);
}

/** The ZIP as it is made, so that a browser can count the reports that have come. */
export function reportsZip(
  documentWorker: DocumentWorker,
  files: NamedReport[],
): ReadableStream<Uint8Array> {
  let wanted = true;
  return new ReadableStream({
    async start(controller) {
      await documentWorker.reports(files, (part) => wanted && controller.enqueue(part));
      if (wanted) controller.close();
    },
    cancel: () => void (wanted = false),
  });
}
