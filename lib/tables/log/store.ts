// Tables in the database: every read and write of their entries, talk and labels.

import type { Database } from "@/lib/db/database";
import type {
  Bookmark as BookmarkRow,
  Entry as EntryRow,
  Message as MessageRow,
} from "@/lib/db/generated/client";
import type { EntryCreateManyInput } from "@/lib/db/generated/models";
import type { Game } from "@/lib/engine/game";
import type { By } from "@/lib/engine/seat";
import { log } from "@/lib/log";
import { isSameLine, type Bookmark, type LineRef } from "../bookmark";
import { EntryWriter } from "./entry-writer";
import { FORMAT, type Entry, type LoggedEvent } from "./events";
import { foldInto, foldTable } from "./fold";
import type { Table } from "../table";
import type { Address, Message } from "../talk";

/** A long log is read in pages, so that it holds neither the database nor the app for long. */
const ENTRIES_A_PAGE = 1000;

interface Page {
  entries: Entry[];
  messages: Message[];
  labels: { id: string; text: string }[];
}

export class TableStore {
  private readonly writer: EntryWriter;

  constructor(private readonly db: Database) {
    this.writer = new EntryWriter(db);
  }

  /** False when another entry already has its place. */
  append(table: Table, entry: Entry): Promise<boolean> {
    return this.writer.write(rowOf(table.id, entry));
  }

  /** Folds in the entries that the table has not seen. False when there are none. */
  async catchUp(table: Table): Promise<boolean> {
    const before = table.sequence;
    let page: Page;
    do {
      page = await this.readPage(table.id, table.sequence);
      for (const { id, text } of page.labels) table.labels.set(id, text);
      foldInto(table, page.entries, page.messages);
    } while (page.entries.length === ENTRIES_A_PAGE);
    return table.sequence !== before;
  }

  private async readPage(tableId: string, after: number): Promise<Page> {
    const rows = await this.db.entry.findMany({
      where: { tableId, sequence: { gt: after } },
      orderBy: { sequence: "asc" },
      take: ENTRIES_A_PAGE,
    });
    if (rows.length === 0) return { entries: [], messages: [], labels: [] };
    // Text is stored before its entry, so it is read after.
    const where = { tableId, id: { in: rows.map(({ commandId }) => commandId) } };
    const [messages, labels] = await Promise.all([
      this.db.message.findMany({ where }),
      this.db.label.findMany({ where }),
    ]);
    return { entries: rows.map(entryOf), messages: messages.map(messageOf), labels };
  }

  /** A retry may have other readers than the first try, which was never shown. */
  async saveMessage(table: Table, message: Message): Promise<void> {
    const row = { ...message, tableId: table.id, at: new Date(message.at) };
    await this.db.message.upsert({
      where: { tableId_id: { tableId: table.id, id: message.id } },
      create: row,
      update: row,
    });
  }

  async saveLabel(
    table: Table,
    id: string,
    text: string,
    participantId: string | null,
  ): Promise<void> {
    await this.db.label.createMany({
      data: { tableId: table.id, id, text, participantId },
      skipDuplicates: true,
    });
    table.labels.set(id, text);
  }

  async saveBookmark(table: Table, bookmark: Bookmark): Promise<void> {
    const row = { ...bookmark, tableId: table.id, at: new Date(bookmark.at) };
    const { tableId, at, text } = row;
    await this.db.bookmark.upsert({
      where: { tableId_at_text: { tableId, at, text } },
      create: row,
      update: row,
    });
    table.bookmarks = [
      ...table.bookmarks.filter((other) => !isSameLine(other, bookmark)),
      bookmark,
    ];
  }

  async removeBookmark(table: Table, line: LineRef): Promise<void> {
    await this.db.bookmark.deleteMany({
      where: { tableId: table.id, at: new Date(line.at), text: line.text },
    });
    table.bookmarks = table.bookmarks.filter((other) => !isSameLine(other, line));
  }

  async readBookmarks(table: Table): Promise<void> {
    const rows = await this.db.bookmark.findMany({ where: { tableId: table.id } });
    table.bookmarks = rows.map(bookmarkOf);
  }

  /** The flag only saves some reading, so nothing waits for it. If it is lost, `load` sets it. */
  markOver(table: Table): void {
    this.db.table
      .updateMany({ where: { id: table.id, over: false }, data: { over: true } })
      .catch((error: unknown) => log.warn({ error, table: table.id }, "An ending was not noted."));
  }

  /** One table at a time, so that tables in play get their turns in between. */
  async load(activityId: string, game: Game): Promise<Table[]> {
    const rows = await this.db.table.findMany({
      where: { activityId },
      orderBy: { number: "asc" },
      include: { bookmarks: true },
    });
    const tables: Table[] = [];
    for (const { id, number, over, bookmarks } of rows) {
      const { entries, messages, labels } = await this.readPage(id, 0);
      const table = foldTable({ id, number, game }, entries, messages);
      for (const label of labels) table.labels.set(label.id, label.text);
      if (entries.length === ENTRIES_A_PAGE) await this.catchUp(table);
      table.bookmarks = bookmarks.map(bookmarkOf);
      if (table.isOver && !over) this.markOver(table);
      tables.push(table);
    }
    return tables;
  }
}

export function rowOf(tableId: string, { at, events, ...entry }: Entry): EntryCreateManyInput {
  return {
    ...entry,
    tableId,
    at: new Date(at),
    format: FORMAT,
    events: events.map((event) => ({ ...event })),
  };
}

function entryOf({ sequence, commandId, by, seat, at, format, events }: EntryRow): Entry {
  if (format > FORMAT) throw new Error("This game was stored by a newer Corner Office.");
  return {
    sequence,
    commandId,
    by: by as By,
    seat,
    at: at.getTime(),
    events: events as unknown as LoggedEvent[],
  };
}

function messageOf({ tableId, at, channel, ...message }: MessageRow): Message {
  return { ...message, at: at.getTime(), channel: channel as Address };
}

function bookmarkOf({ tableId, at, ...bookmark }: BookmarkRow): Bookmark {
  return { ...bookmark, at: at.getTime() };
}
