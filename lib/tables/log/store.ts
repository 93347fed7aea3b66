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
import type { Bookmark } from "../bookmark";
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
  texts: { id: string; text: string }[];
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
    const before = table.log.sequence;
    let page: Page;
    do {
      page = await this.readPage(table.id, table.log.sequence);
      for (const { id, text } of page.texts) table.keepText(id, text);
      foldInto(table, page.entries, page.messages);
    } while (page.entries.length === ENTRIES_A_PAGE);
    return table.log.sequence !== before;
  }

  private async readPage(tableId: string, after: number): Promise<Page> {
    const rows = await this.db.entry.findMany({
      where: { tableId, sequence: { gt: after } },
      orderBy: { sequence: "asc" },
      take: ENTRIES_A_PAGE,
    });
    if (rows.length === 0) return { entries: [], messages: [], texts: [] };
    // Text is stored before its entry, so it is read after.
    const where = { tableId, id: { in: rows.map(({ commandId }) => commandId) } };
    const [messages, texts] = await Promise.all([
      this.db.message.findMany({ where }),
      this.db.userText.findMany({ where }),
    ]);
    return { entries: rows.map(entryOf), messages: messages.map(messageOf), texts };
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

  async saveText(
    table: Table,
    id: string,
    text: string,
    participantId: string | null,
  ): Promise<void> {
    await this.db.userText.createMany({
      data: { tableId: table.id, id, text, participantId },
      skipDuplicates: true,
    });
    table.keepText(id, text);
  }

  async saveBookmark(table: Table, { key, at, text, secret, note }: Bookmark): Promise<void> {
    const tableId_key = { tableId: table.id, key };
    const row = { ...tableId_key, at: new Date(at), text, secret, note };
    await this.db.bookmark.upsert({ where: { tableId_key }, create: row, update: row });
    await this.readBookmarks(table);
  }

  async removeBookmark(table: Table, key: string): Promise<void> {
    await this.db.bookmark.deleteMany({ where: { tableId: table.id, key } });
    await this.readBookmarks(table);
  }

  async readBookmarks(table: Table): Promise<void> {
    const rows = await this.db.bookmark.findMany({ where: { tableId: table.id } });
    table.keepBookmarks(rows.map(bookmarkOf));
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
      const { entries, messages, texts } = await this.readPage(id, 0);
      const table = foldTable({ id, number, game }, entries, messages);
      for (const each of texts) table.keepText(each.id, each.text);
      if (entries.length === ENTRIES_A_PAGE) await this.catchUp(table);
      table.keepBookmarks(bookmarks.map(bookmarkOf));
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

function entryOf({ tableId, by, at, format, events, ...entry }: EntryRow): Entry {
  if (format > FORMAT) throw new Error("This game was stored by a newer Corner Office.");
  return { ...entry, by: by as By, at: at.getTime(), events: events as unknown as LoggedEvent[] };
}

function messageOf({ tableId, at, channel, ...message }: MessageRow): Message {
  return { ...message, at: at.getTime(), channel: channel as Address };
}

function bookmarkOf({ tableId, at, ...bookmark }: BookmarkRow): Bookmark {
  return { ...bookmark, at: at.getTime() };
}
