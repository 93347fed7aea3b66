import type { JournalItem, LineItem, MessageItem } from "@/lib/tables/journal";

interface Parts {
  lines: readonly LineItem[];
  messages: readonly MessageItem[];
}

/** Many parts of a screen read the journal at each frame, and it is sorted once for them all. */
const sorted = new WeakMap<JournalItem[], Parts>();

function partsOf(journal: JournalItem[]): Parts {
  const known = sorted.get(journal);
  if (known) return known;
  const lines: LineItem[] = [];
  const said: MessageItem[] = [];
  const removed = new Set<string>();
  for (const item of journal) {
    if (item.kind === "line") lines.push(item);
    else if (item.kind === "removal") removed.add(item.message);
    else if (item.text !== "") said.push(item);
  }
  const parts = { lines, messages: said.filter(({ id }) => !removed.has(id)) };
  sorted.set(journal, parts);
  return parts;
}

export const linesIn = (journal: JournalItem[]): Parts["lines"] => partsOf(journal).lines;

/** The talk in a journal, less what the instructor has removed or erased. */
export const messagesIn = (journal: JournalItem[]): Parts["messages"] => partsOf(journal).messages;
