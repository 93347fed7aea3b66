import { log } from "@/lib/log";
import type { Entry, Opening } from "./events";
import { Table, type TableIdentity } from "../table";
import type { Message } from "../talk";

export function foldTable(
  identity: TableIdentity,
  entries: Entry[],
  messages: Message[] = [],
): Table {
  const [first] = entries;
  if (!first) throw new Error(`Table ${identity.id} has no log.`);
  const table = new Table(identity, first.events[0] as Opening, first.at);
  foldInto(table, entries, messages);
  return table;
}

/** An entry that cannot be folded pauses its own table for good, and troubles no other. */
export function foldInto(table: Table, entries: Entry[], messages: Message[] = []): void {
  const said = new Map(messages.map((message) => [message.id, message]));
  for (const entry of entries) {
    try {
      table.apply(entry);
    } catch (error) {
      log.error({ error, table: table.id, sequence: entry.sequence }, "A table’s log is damaged.");
      table.markDamaged();
    }
    if (table.log.damaged)
      table.clock.apply({ type: "table/paused", why: "fault", label: null }, entry.at);
    const message = said.get(entry.commandId);
    if (message) table.hear(message);
  }
}
