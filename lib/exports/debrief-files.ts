// The files that a debrief downloads as. Wherever a function takes a table, null is the whole class.

import type { Debrief } from "@/lib/analysis/debrief";
import type { PictureFormat } from "@/lib/analysis/screen";
import { answersIn, type Answer } from "@/lib/analysis/survey/answers";
import { feltAt } from "@/lib/analysis/survey/felt";
import { handoverNotes } from "@/lib/analysis/table/handovers";
import { counted } from "@/lib/engine/phrase";
import type { Naming } from "@/lib/sessions/privacy/naming";
import { givePseudonyms, pseudonymOf, shownNames } from "@/lib/sessions/privacy/pseudonyms";
import { chartNames, recordOf } from "@/lib/tables/records";
import type { Table } from "@/lib/tables/table";
import { participationCsv } from "./data/participation";
import { peopleRows } from "./data/survey-datasets";
import type { MakeDocument } from "./document-worker";
import { fileName, type Download } from "./download";
import type { ExportData } from "./export-data";
import { DOCUMENTS, type DocumentFormat } from "./formats";
import { pictureFile } from "./picture-file";
import { joined } from "./slides/frame";

/** Replaces the session's title in a file's name when pseudonyms are on. */
const UNTITLED = "pseudonymous";
const OTHER_SECTION = "elsewhere in the course";

/** Null when there is no such chart. */
export async function debriefPicture(
  debrief: Debrief,
  table: Table | null,
  chartId: string,
  format: PictureFormat,
): Promise<Download | null> {
  const chart = debrief.charts(table).find(({ id }) => id === chartId);
  if (!chart) return null;
  const names = table ? chartNames(table, shownNames(debrief.session)) : [];
  const footnotes = table ? handoverNotes(table, shownNames(debrief.session)) : [];
  const context = { names, caption: joined(captionOf(debrief, table), footnotes.join(" ")) };
  const name = debriefFileName(
    debrief,
    table,
    [table ? `table-${table.number}` : "class", chart.id],
    format,
    debrief.session.row.pseudonyms ? UNTITLED : debrief.session.row.title,
  );
  return pictureFile(name, chart, context, format);
}

export async function debriefDocument(
  debrief: Debrief,
  documentWorker: MakeDocument,
  format: DocumentFormat,
  naming: Naming,
  chosen: Pick<ExportData, "comparison" | "plan" | "guessed"> = {},
): Promise<Download> {
  const { name, type } = DOCUMENTS[format];
  if (naming === "pseudonyms") await givePseudonyms(debrief.session);
  const answers = await answersIn(debrief.session, debrief.activity);
  const exportData = exportDataOf(debrief, naming, answers);
  const title = exportData.title ?? UNTITLED;
  const body = await documentWorker(format, { ...exportData, ...chosen });
  return { name: debriefFileName(debrief, null, [name], format, title), type, body };
}

export function participationFile(debrief: Debrief): Download {
  const body = participationCsv(debrief.session.participants.values(), debrief.activity.tables);
  const name = debriefFileName(debrief, null, ["participation"], "csv");
  return { name, type: "text/csv; charset=utf-8", body };
}

/** With pseudonyms it holds no typed text: no name, no title, and no question or answer in words. */
export function exportDataOf(debrief: Debrief, naming: Naming, answers: Answer[] = []): ExportData {
  const { session, activity } = debrief;
  const pseudonyms = naming === "pseudonyms";
  const nameOf = pseudonyms ? (id: string) => pseudonymOf(session, id) : session.nameOf;
  return {
    game: activity.game.about.id,
    scenario: activity.scenario,
    title: pseudonyms ? null : session.row.title,
    simulated: debrief.isSimulated(null),
    tables: activity.tables.map((table) => ({
      record: { ...recordOf(table, nameOf), sample: session.row.simulated },
      names: chartNames(table, nameOf),
      handovers: handoverNotes(table, nameOf),
      status: table.status,
      simulated: debrief.isSimulated(table),
      bookmarks: pseudonyms ? [] : table.bookmarks,
      felt: feltAt(session, table),
      ...peopleRows(session, table, answers, { nameOf, research: pseudonyms }),
    })),
    pooled: debrief.pooled.map((table) => (pseudonyms ? { ...table, from: OTHER_SECTION } : table)),
  };
}

function captionOf(debrief: Debrief, table: Table | null): string {
  const tables = debrief.tablesOf(table);
  const playing = tables.filter(({ isOver }) => !isOver).length;
  return joined(
    table
      ? `Table ${table.number}`
      : `Whole class, ${counted(tables.length + debrief.pooled.length, "table")}`,
    !table && debrief.pooled.length > 0 && "sections pooled",
    debrief.activity.game.about.title,
    playing > 0 && (table ? "still playing" : `${playing} still playing`),
    table?.onPaper && "paper cards, as recorded",
    table?.controls.stopped && "stopped before the end",
    debrief.isSimulated(table) && "simulated",
  );
}

export function debriefFileName(
  debrief: Debrief,
  table: Table | null,
  what: string[],
  extension: string,
  title = debrief.session.row.title,
): string {
  const { number, game } = debrief.activity;
  // The number keeps a second game of the same kind from overwriting the first.
  const activity = number > 1 ? `game-${number}-${game.about.id}` : game.about.id;
  const simulated = debrief.isSimulated(table) ? ["simulated"] : [];
  return fileName([title, activity, ...what, ...simulated], extension);
}
