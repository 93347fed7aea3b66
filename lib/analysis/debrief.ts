import type { Chart } from "@/lib/charts/kinds";
import { paperNoteOf, paperTablesNote } from "@/lib/engine/optional/paper";
import { NO_TEXT } from "@/lib/engine/phrase";
import type { Finding } from "@/lib/engine/report/finding";
import { shownNames } from "@/lib/sessions/privacy/pseudonyms";
import type { Activity, LiveSession } from "@/lib/sessions/live-session";
import type { LiveSessions } from "@/lib/sessions/live-sessions";
import { chartNames, isAttended, recordOf } from "@/lib/tables/records";
import type { Table } from "@/lib/tables/table";
import { rankedFindings } from "./findings";
import { pooledTables, whereFrom, type PooledTable } from "./pool";
import { endingsOf, resultOf } from "./results";
import type { DebriefScreen, TableDebrief } from "./screen";
import { feltAt, feltCharts, type RatedTable } from "./survey/felt";
import { handoverNotes } from "./table/handovers";
import { tableStory, type TableStory } from "./table/table-story";

/** An open class view asks again and again, and most tables have not moved since. */
const described = new WeakMap<Table, { edition: string; charts: Chart[] }>();

/** Wherever a method takes a table, null stands for the whole class. */
export class Debrief {
  constructor(
    readonly session: LiveSession,
    readonly activity: Activity,
    /** They count in all that is said of the whole class, and have no pages of their own. */
    readonly pooled: PooledTable[] = [],
  ) {}

  static async open(
    sessions: LiveSessions,
    session: LiveSession,
    activity: Activity,
  ): Promise<Debrief> {
    return new Debrief(session, activity, await pooledTables(sessions, session, activity));
  }

  screen(table: Table | null): DebriefScreen {
    const all = this.activity.tables;
    const pooled = table ? [] : this.pooled;
    const states = [
      ...this.tablesOf(table).map(({ match }) => match.state),
      ...pooled.map(({ record }) => record.state),
    ];
    return {
      simulated: this.isSimulated(table),
      unrevealed: all.some(({ awaitsReveal }) => awaitsReveal)
        ? { playing: all.filter(({ isOver }) => !isOver).length }
        : null,
      pooled: whereFrom(pooled),
      endings: endingsOf(this.activity.game, states),
      paperNote: paperTablesNote([
        ...this.tablesOf(table).map(({ number, onPaper }) => ({ number, paper: onPaper })),
        ...pooled.map(({ record }) => record),
      ]),
      overTime: table ? null : this.overTime(),
      findings: table ? [] : this.findings(),
      tables: this.tablesOf(table).map((one) => this.tableDebrief(one, table !== null)),
    };
  }

  charts(table: Table | null): Chart[] {
    if (table) return this.story(table).charts;
    return [this.overTime(), ...this.findings()].flatMap((finding) => finding?.chart ?? []);
  }

  private overTime(): Finding | null {
    const records = this.wholeClass().map(({ record }) => record);
    return this.activity.game.report.classOverTime?.(records) ?? null;
  }

  findings(): Finding[] {
    return rankedFindings(this.activity.game, this.wholeClass());
  }

  private wholeClass(): RatedTable[] {
    return [...this.activity.tables.map((table) => this.rated(table)), ...this.pooled];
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
    const edition = JSON.stringify([table.log.sequence, record.occupants]);
    const kept = described.get(table);
    if (kept?.edition === edition) return kept.charts;
    const charts = table.game.report.charts(record).slice(0, 1);
    described.set(table, { edition, charts });
    return charts;
  }

  private rated(table: Table): RatedTable {
    const record = recordOf(table, shownNames(this.session));
    return {
      record: { ...record, sample: this.session.row.simulated },
      felt: feltAt(this.session, table),
    };
  }

  private tableDebrief(table: Table, inFull: boolean): TableDebrief {
    const record = recordOf(table, shownNames(this.session));
    return {
      number: table.number,
      status: table.status,
      ...resultOf(table.game, record),
      paperNote: paperNoteOf(table.game, record),
      names: chartNames(table, shownNames(this.session)),
      handovers: handoverNotes(table, shownNames(this.session)),
      userTexts: inFull ? this.typedTexts(table) : {},
      ...(inFull ? this.story(table) : { charts: this.chiefChart(table), relationships: null }),
    };
  }

  /** The words of promises are a secret until the game is over, and may name people. */
  private typedTexts(table: Table): TableDebrief["userTexts"] {
    if (this.session.row.pseudonyms) return {};
    const ids = table.journal.textIdsSeenBy(table.secretsAreOut ? "instructor" : "public");
    return Object.fromEntries(ids.map((label) => [label, table.userTexts.get(label) ?? NO_TEXT]));
  }

  tablesOf(table: Table | null): Table[] {
    return table ? [table] : this.activity.tables;
  }

  /** A sample class is simulated, and so is any game in which no person has had a seat. */
  isSimulated(table: Table | null): boolean {
    return this.session.row.simulated || !this.tablesOf(table).some(isAttended);
  }
}
