import { setImmediate as breathe } from "node:timers/promises";
import { Zip, ZipDeflate } from "fflate";
import type { PersonalReport } from "@/lib/analysis/personal/report";
import { erasures } from "@/lib/sessions/privacy/forget";
import { fileName, UNIX_FILE, type Download } from "./download";
import type { DocumentWorker } from "./document-worker";
import type { Recipient } from "@/lib/analysis/personal/recipient";

interface NamedReport {
  name: string;
  report: PersonalReport;
}

/**
 * A report's link needs no sign-in, so repeated requests for it share one job in the document
 * worker's queue.
 */
const inProgress = new Map<string, Promise<Uint8Array>>();

export async function reportPdf(
  documentWorker: DocumentWorker,
  recipient: Recipient,
): Promise<Download> {
  const { table, player } = recipient;
  const report = await recipient.report();
  const key = `${table.id} ${player.id}`;
  const making =
    inProgress.get(key) ?? documentWorker.report(report).finally(() => inProgress.delete(key));
  inProgress.set(key, making);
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
      const zip = new Zip((error, bytes) => {
        if (error) throw error;
        controller.enqueue(bytes);
      });
      for (const { name, report } of files) {
        const pdf = await documentWorker.report(report);
        if (!wanted) return;
        const entry = Object.assign(new ZipDeflate(name, { level: 1 }), UNIX_FILE);
        zip.add(entry);
        entry.push(pdf, true);
      }
      zip.end();
      controller.close();
    },
    cancel: () => void (wanted = false),
  });
}
