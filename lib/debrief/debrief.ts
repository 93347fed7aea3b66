// One activity's debrief: its results, its charts, and the files that they download as.

import type { Chart } from "@/lib/engine/chart";
import { counted } from "@/lib/engine/phrase";
import type { TableRecord } from "@/lib/engine/report";
import { tableScene } from "@/lib/live/table-scene";
import type { Activity, Room } from "@/lib/sessions/room";
import { chartNames, recordOf } from "@/lib/tables/records";
import type { Table } from "@/lib/tables/table";
import { exportZip } from "./export/files";
import { fileName, type Download } from "./download";
import { chartPng } from "./picture/png";
import { chartSvg } from "./picture/svg";
import type { DebriefScreen, PictureFormat, TableDebrief } from "./screen";

/** An open page asks again and again, and most tables have not moved since. */
const described = new WeakMap<Table, { sequence: number; charts: Chart[] }>();

/** Wherever a method takes a table, null stands for the whole class. */
export class Debrief {
  constructor(
    readonly room: Room,
    readonly activity: Activity,
  ) {}

  screen(table: Table | null): DebriefScreen {
    return {
      simulated: this.isSimulated(table),
      classCharts: table ? [] : this.charts(null),
      tables: this.tablesOf(table).map((one) => this.tableDebrief(one, table ? Infinity : 1)),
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
    const names = table ? chartNames(table, this.room.nameOf) : [];
    const context = { names, caption: this.caption(table) };
    const name = this.fileName(
      table,
      [table ? `table-${table.number}` : "class", chart.id],
      format,
    );
    return format === "png"
      ? { name, type: "image/png", body: await chartPng(chart, context) }
      : { name, type: "image/svg+xml", body: Buffer.from(chartSvg(chart, context)) };
  }

  data(): Download {
    const body = exportZip(this.activity.game, this.records());
    return { name: this.fileName(null, ["data"], "zip"), type: "application/zip", body };
  }

  private charts(table: Table | null): Chart[] {
    const { report } = this.activity.game;
    if (!table) return report.classCharts(this.records());
    const kept = described.get(table);
    if (kept?.sequence === table.sequence) return kept.charts;
    const charts = report.charts(recordOf(table, this.room.nameOf));
    described.set(table, { sequence: table.sequence, charts });
    return charts;
  }

  private records(): TableRecord[] {
    return this.activity.tables.map((table) => recordOf(table, this.room.nameOf));
  }

  private tableDebrief(table: Table, mostCharts: number): TableDebrief {
    const { number, status, stage, doing } = tableScene(this.room, table, "public");
    return {
      number,
      status,
      stage,
      names: chartNames(table, this.room.nameOf),
      ending: status === "playing" ? null : doing,
      charts: this.charts(table).slice(0, mostCharts),
    };
  }

  private tablesOf(table: Table | null): Table[] {
    return table ? [table] : this.activity.tables;
  }

  /** A sample class is simulated, and so is any game in which no person has had a seat. */
  private isSimulated(table: Table | null): boolean {
    const onlyBots = ({ holders, formerSeats }: Table): boolean =>
      formerSeats.size === 0 && holders.every((holder) => "bot" in holder);
    return this.room.session.simulated || this.tablesOf(table).every(onlyBots);
  }

  private caption(table: Table | null): string {
    const tables = this.tablesOf(table);
    const playing = tables.filter(({ isOver }) => !isOver).length;
    return [
      table ? `Table ${table.number}` : `Whole class, ${counted(tables.length, "table")}`,
      this.activity.game.about.title,
      playing > 0 && (table ? "still playing" : `${playing} still playing`),
      table?.stopped && "stopped before the end",
      this.isSimulated(table) && "simulated",
    ]
      .filter(Boolean)
      .join(" · ");
  }

  private fileName(table: Table | null, what: string[], extension: string): string {
    const { number, game } = this.activity;
    // The number keeps a second game of the same kind from overwriting the first.
    const activity = number > 1 ? `game-${number}-${game.about.id}` : game.about.id;
    const simulated = this.isSimulated(table) ? ["simulated"] : [];
    return fileName([this.room.session.title, activity, ...what, ...simulated], extension);
  }
}
