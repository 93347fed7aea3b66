// Tables in the database: every read and write of their entries, talk and labels.

import type { Database } from "@/lib/db/database";
import type { Entry as EntryRow, Message as MessageRow } from "@/lib/db/generated/client";
import type { EntryCreateManyInput } from "@/lib/db/generated/models";
import type { Game } from "@/lib/engine/game";
import type { By } from "@/lib/engine/seat";
import { isSameLine, type Bookmark, type LineRef } from "./bookmark";
import { EntryWriter } from "./entry-writer";
import { FORMAT, type Entry, type LoggedEvent, type Opening } from "./events";
import { Table, type TableIdentity } from "./table";
import type { Address, Message } from "./talk";

export class TableStore {
  private readonly writer: EntryWriter;

  constructor(private readonly db: Database) {
    this.writer = new EntryWriter(db);
  }

  /** False when another entry already has its place. */
  append(table: Table, entry: Entry): Promise<boolean> {
    return this.writer.write(rowOf(table.id, entry));
  }

  /** Folds in the entries that the table has not seen. */
  async catchUp(table: Table): Promise<void> {
    const rows = await this.db.entry.findMany({
      where: { tableId: table.id, sequence: { gt: table.sequence } },
      orderBy: { sequence: "asc" },
    });
    if (rows.length === 0) throw new Error(`Table ${table.id} is ahead of its stored log.`);
    for (const row of rows) table.apply(entryOf(row));
  }

  async saveMessage(table: Table, { at, ...message }: Message): Promise<void> {
    const data = { ...message, tableId: table.id, at: new Date(at) };
    await this.db.message.createMany({ data, skipDuplicates: true });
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

  /** The flag only saves a later start some reading, so nothing waits for it. */
  markOver(table: Table): void {
    this.db.table
      .updateMany({ where: { id: table.id, over: false }, data: { over: true } })
      .catch(console.error);
  }

  async load(activityId: string, game: Game): Promise<Table[]> {
    const rows = await this.db.table.findMany({
      where: { activityId },
      orderBy: { number: "asc" },
      include: {
        entries: { orderBy: { sequence: "asc" } },
        messages: { orderBy: { serial: "asc" } },
        labels: true,
        bookmarks: true,
      },
    });
    return rows.map(({ id, number, entries, messages, labels, bookmarks }) => {
      const table = foldTable({ id, number, game }, entries.map(entryOf), messages.map(messageOf));
      for (const label of labels) table.labels.set(label.id, label.text);
      table.bookmarks = bookmarks.map(({ at, text, secret, note }) => ({
        at: at.getTime(),
        text,
        secret,
        note,
      }));
      return table;
    });
  }
}

export function foldTable(
  identity: TableIdentity,
  entries: Entry[],
  messages: Message[] = [],
): Table {
  const [first] = entries;
  if (!first) throw new Error(`Table ${identity.id} has no log.`);
  const table = new Table(identity, first.events[0] as Opening, first.at);
  let heard = 0;
  for (const entry of entries) {
    table.apply(entry);
    for (let next; (next = messages[heard]) && next.afterSequence <= entry.sequence; heard++)
      table.hear(next);
  }
  return table;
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

function messageOf({
  id,
  at,
  participantId,
  seat,
  channel,
  audience,
  text,
  afterSequence,
}: MessageRow): Message {
  return {
    id,
    at: at.getTime(),
    participantId,
    seat,
    channel: channel as Address,
    audience,
    text,
    afterSequence,
  };
}
