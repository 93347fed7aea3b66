// One activity's debrief: its results, its charts, and the files that they download as.

import type { Chart } from "@/lib/engine/report/chart";
import { counted, NO_TEXT } from "@/lib/engine/phrase";
import { givePseudonyms, pseudonymOf, shownNames } from "@/lib/sessions/privacy/pseudonyms";
import type { Activity, LiveSession } from "@/lib/sessions/live-session";
import { chartNames, isAttended, recordOf } from "@/lib/tables/records";
import type { Table } from "@/lib/tables/table";
import { classFindings } from "./compare/charts";
import type { Comparison } from "./compare/comparison";
import { DOCUMENTS, type DocumentFormat, type Naming } from "@/lib/exports/formats";
import type { ExportData } from "@/lib/exports/export-data";
import { participationCsv } from "@/lib/exports/data/participation";
import type { MakeDocument } from "@/lib/exports/document-worker";
import { peopleRows } from "@/lib/exports/data/survey-datasets";
import { fileName, type Download } from "@/lib/exports/download";
import { pictureFile } from "@/lib/charts/picture/file";
import { endingsOf, resultOf } from "./results";
import type { DebriefScreen, PictureFormat, TableDebrief } from "./screen";
import { joined } from "@/lib/exports/slides/frame";
import { answersIn, type Answer } from "./survey/answers";
import { feltAt, feltCharts, feltFindings, type RatedTable } from "./survey/felt";
import { handoverNotes } from "./table/handovers";
import { tableStory, type TableStory } from "./table/table-story";

/** Replaces the session's title in a file's name when pseudonyms are on. */
const UNTITLED = "pseudonymous";

/** An open class view asks again and again, and most tables have not moved since. */
const described = new WeakMap<Table, { edition: string; charts: Chart[] }>();

/** Wherever a method takes a table, null stands for the whole class. */
export class Debrief {
  constructor(
    readonly session: LiveSession,
    readonly activity: Activity,
  ) {}

  screen(table: Table | null): DebriefScreen {
    const states = this.tablesOf(table).map(({ match }) => match.state);
    return {
      simulated: this.isSimulated(table),
      endings: endingsOf(this.activity.game, states),
      classCharts: table ? [] : this.charts(null),
      tables: this.tablesOf(table).map((one) => this.tableDebrief(one, table !== null)),
    };
  }

  /** Null when there is no such chart. */
  async picture(
    table: Table | null,
    chartId: string,
    format: PictureFormat,
  ): Promise<Download | null> {
    const chart = this.charts(table).find(({ id }) => id === chartId);
    if (!chart) return null;
    const names = table ? chartNames(table, shownNames(this.session)) : [];
    const footnotes = table ? handoverNotes(table, shownNames(this.session)) : [];
    const context = { names, caption: joined(this.caption(table), footnotes.join(" ")) };
    const name = this.fileName(
      table,
      [table ? `table-${table.number}` : "class", chart.id],
      format,
      this.session.row.pseudonyms ? UNTITLED : this.session.row.title,
    );
    return pictureFile(name, chart, context, format);
  }

  async document(
    documentWorker: MakeDocument,
    format: DocumentFormat,
    naming: Naming,
    comparison?: Comparison,
  ): Promise<Download> {
    const { name, type } = DOCUMENTS[format];
    if (naming === "pseudonyms") await givePseudonyms(this.session);
    const exportData = this.exportData(naming, await answersIn(this.session, this.activity));
    const title = exportData.title ?? UNTITLED;
    const body = await documentWorker(format, { ...exportData, comparison });
    return { name: this.fileName(null, [name], format, title), type, body };
  }

  participation(): Download {
    const body = participationCsv(this.session.participants.values(), this.activity.tables);
    const name = this.fileName(null, ["participation"], "csv");
    return { name, type: "text/csv; charset=utf-8", body };
  }

  /** With pseudonyms it holds no typed text: no name, no title, and no question or answer in words. */
  exportData(naming: Naming, answers: Answer[] = []): ExportData {
    const { session, activity } = this;
    const pseudonyms = naming === "pseudonyms";
    const nameOf = pseudonyms ? (id: string) => pseudonymOf(session, id) : session.nameOf;
    return {
      game: activity.game.about.id,
      title: pseudonyms ? null : session.row.title,
      simulated: this.isSimulated(null),
      mostTablesShown: Infinity,
      tables: activity.tables.map((table) => ({
        record: recordOf(table, nameOf),
        names: chartNames(table, nameOf),
        handovers: handoverNotes(table, nameOf),
        status: table.status,
        simulated: this.isSimulated(table),
        bookmarks: pseudonyms ? [] : table.bookmarks,
        felt: feltAt(session, table),
        ...peopleRows(session, table, answers, { nameOf, research: pseudonyms }),
      })),
    };
  }

  private charts(table: Table | null): Chart[] {
    if (table) return this.story(table).charts;
    const { game, tables } = this.activity;
    const rated = tables.map((each) => this.rated(each));
    const records = rated.map(({ record }) => record);
    return [...classFindings(game, records), ...feltFindings(game, rated)];
  }

  private story(table: Table): TableStory {
    const rated = this.rated(table);
    const bookmarks = this.session.row.pseudonyms ? [] : table.bookmarks;
    const { charts, relationships } = tableStory(table.game, rated.record, bookmarks);
    return { charts: [...charts, ...feltCharts(table.game, rated)], relationships };
  }

  private chiefChart(table: Table): Chart[] {
    const record = recordOf(table, shownNames(this.session));
    // Its sentences hold the names of those who shared a seat, which change with no new entry.
    const edition = JSON.stringify([table.sequence, record.occupants]);
    const kept = described.get(table);
    if (kept?.edition === edition) return kept.charts;
    const charts = table.game.report.charts(record).slice(0, 1);
    described.set(table, { edition, charts });
    return charts;
  }

  private rated(table: Table): RatedTable {
    return { record: recordOf(table, shownNames(this.session)), felt: feltAt(this.session, table) };
  }

  private tableDebrief(table: Table, inFull: boolean): TableDebrief {
    return {
      number: table.number,
      status: table.status,
      ...resultOf(table.game, recordOf(table, shownNames(this.session))),
      names: chartNames(table, shownNames(this.session)),
      handovers: handoverNotes(table, shownNames(this.session)),
      labels: inFull ? this.typedTexts(table) : {},
      ...(inFull ? this.story(table) : { charts: this.chiefChart(table), relationships: null }),
    };
  }

  /** The words of promises are a secret until the game is over, and may name people. */
  private typedTexts(table: Table): TableDebrief["labels"] {
    if (this.session.row.pseudonyms) return {};
    const labels = table.journal.labelsSeenBy(table.isOver ? "instructor" : "public");
    return Object.fromEntries(labels.map((label) => [label, table.labels.get(label) ?? NO_TEXT]));
  }

  private tablesOf(table: Table | null): Table[] {
    return table ? [table] : this.activity.tables;
  }

  /** A sample class is simulated, and so is any game in which no person has had a seat. */
  private isSimulated(table: Table | null): boolean {
    return this.session.row.simulated || !this.tablesOf(table).some(isAttended);
  }

  private caption(table: Table | null): string {
    const tables = this.tablesOf(table);
    const playing = tables.filter(({ isOver }) => !isOver).length;
    return joined(
      table ? `Table ${table.number}` : `Whole class, ${counted(tables.length, "table")}`,
      this.activity.game.about.title,
      playing > 0 && (table ? "still playing" : `${playing} still playing`),
      table?.stopped && "stopped before the end",
      this.isSimulated(table) && "simulated",
    );
  }

  fileName(
    table: Table | null,
    what: string[],
    extension: string,
    title = this.session.row.title,
  ): string {
    const { number, game } = this.activity;
    // The number keeps a second game of the same kind from overwriting the first.
    const activity = number > 1 ? `game-${number}-${game.about.id}` : game.about.id;
    const simulated = this.isSimulated(table) ? ["simulated"] : [];
    return fileName([title, activity, ...what, ...simulated], extension);
  }
}
