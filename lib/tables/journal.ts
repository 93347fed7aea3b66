// What each viewer has been told of a table, in order: lines of history, and talk. Each viewer's
// list is their own, so that its length does not count what others were told.

import { labelsIn, type Line } from "@/lib/engine/phrase";
import { isPrivy, seatsUpTo, type Seat, type Viewer } from "@/lib/engine/seat";
import type { Message } from "./talk";

export interface LineItem extends Line {
  kind: "line";
  at: number;
}

export interface MessageItem extends Pick<Message, "id" | "at" | "seat" | "channel" | "text"> {
  kind: "message";
}

export type JournalItem = LineItem | MessageItem | { kind: "removal"; message: string };

export class Journal {
  private readonly items: Map<Viewer, JournalItem[]>;
  private readonly labels = new Map<Viewer, string[]>();
  private readonly removed = new Set<string>();
  private readonly erased = new Set<string>();
  private readonly messages = new Map<string, { item: MessageItem; audience: Seat[] }>();

  constructor(seatCount: number) {
    const viewers: Viewer[] = [...seatsUpTo(seatCount), "public", "instructor"];
    this.items = new Map(viewers.map((viewer) => [viewer, []]));
  }

  /** Rises when items change in place, so that a page knows to fetch them all again. */
  get edition(): number {
    return this.erased.size;
  }

  of(viewer: Viewer): readonly JournalItem[] {
    return this.items.get(viewer) ?? [];
  }

  /** A viewer may read a typed text once a line has quoted it to them. */
  labelsSeenBy(viewer: Viewer): readonly string[] {
    return (this.labels.get(viewer) ?? []).filter((label) => !this.removed.has(label));
  }

  addLine(at: number, lineFor: (viewer: Viewer) => Line | null): void {
    let item: LineItem | undefined;
    for (const [viewer, items] of this.items) {
      const line = lineFor(viewer);
      if (!line) continue;
      // Most lines read the same to everyone, and are then kept once.
      if (item?.text !== line.text || item.alert !== line.alert)
        item = { kind: "line", at, ...line };
      items.push(item);
      if (line.text.includes("{#")) {
        this.labels.set(viewer, [
          ...new Set([...this.labelsSeenBy(viewer), ...labelsIn(line.text)]),
        ]);
      }
    }
  }

  hasMessage(id: string): boolean {
    return this.messages.has(id);
  }

  addMessage({ id, at, seat, channel, text, audience }: Message): void {
    const item: MessageItem = { kind: "message", id, at, seat, channel, text };
    this.messages.set(id, { item, audience });
    this.tell(audience, item);
    if (text === "") this.erased.add(id);
  }

  /** Leaves the journal as a later reading of the database would, where its text is blank. */
  eraseMessage(id: string): void {
    const message = this.messages.get(id);
    if (!message) return;
    message.item.text = "";
    this.erased.add(id);
  }

  /** Open pages are told to drop it, and later ones never get its text. A label goes the same way. */
  removeMessage(id: string): void {
    this.removed.add(id);
    const message = this.messages.get(id);
    if (!message) return;
    message.item.text = "";
    this.tell(message.audience, { kind: "removal", message: id });
  }

  private tell(audience: Seat[], item: JournalItem): void {
    for (const [viewer, items] of this.items) {
      if (audience.length === 0 || isPrivy(viewer, ...audience)) items.push(item);
    }
  }
}
