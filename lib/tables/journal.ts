// What each reader has been told of a table, in order: lines of history, and talk. Each reader's
// list is their own, so that its length does not count what others were told.
//
// A list belongs to a person, and not to their seat. Whoever takes a seat starts from the public list.

import { textIdsIn, type Line, type Phrase } from "@/lib/engine/phrase";
import { seatsUpTo, type Seat, type Viewer } from "@/lib/engine/seat";
import type { KeyedLine } from "./bookmark";
import type { Handover, Lineup, Occupancy } from "./seats/occupancy";
import type { Message } from "./talk";

export interface LineItem extends Line {
  kind: "line";
  at: number;
  lineup: Lineup;
}

export interface MessageItem extends Pick<Message, "id" | "at" | "seat" | "channel" | "text"> {
  kind: "message";
  lineup: Lineup;
}

export type JournalItem = LineItem | MessageItem | { kind: "removal"; message: string };

/** Where an event is in its table's history. */
export type Place = Omit<KeyedLine, "text" | "secret">;

interface Reader {
  /** Whose lines they get. Someone whose seat has gone to another person gets the public ones. */
  viewer: Viewer;
  /** False while a bot or another person has their seat, when nothing private reaches them. */
  present: boolean;
  items: JournalItem[];
  textIds: Set<string>;
}

export class Journal {
  private readonly current = new Map<Viewer, Reader>();
  /** By person. */
  private readonly displaced = new Map<string, Reader>();
  private readonly keyed = new Map<string, KeyedLine>();
  /** Each viewer and text id, once a line has quoted the one to the other. */
  private readonly quoted = new Set<`${Viewer} ${string}`>();
  private readonly removed = new Set<string>();
  private readonly erased = new Set<string>();
  /** `readers` is null for a message to the whole table. */
  private readonly messages = new Map<string, { item: MessageItem; readers: Reader[] | null }>();

  constructor(
    seatCount: number,
    private readonly occupancy: Occupancy,
  ) {
    for (const viewer of [...seatsUpTo(seatCount), "public", "instructor"] as const)
      this.current.set(viewer, { viewer, present: true, items: [], textIds: new Set() });
  }

  /** Rises when items change in place, so that a page knows to fetch them all again. */
  get edition(): number {
    return this.erased.size;
  }

  /** The lines that the console can show, by their keys. */
  get lines(): ReadonlyMap<string, KeyedLine> {
    return this.keyed;
  }

  /** For a seat, it is the list of the person who has that seat now. */
  of(viewer: Viewer): readonly JournalItem[] {
    return this.current.get(viewer)?.items ?? [];
  }

  /** The typed texts that were quoted in public, or to a seat while this reader was in it. */
  textIdsSeenBy(viewer: Viewer): readonly string[] {
    const textIds = new Set([...this.reader("public").textIds, ...this.reader(viewer).textIds]);
    return [...textIds].filter((id) => !this.removed.has(id));
  }

  /** Call it once the occupancy has changed. */
  follow({ seat, from, to }: Handover): void {
    const former = this.reader(seat);
    if (to.person === null || to.person === from.person) {
      former.present = to.bot === null;
      return;
    }
    if (from.person !== null)
      this.displaced.set(from.person, Object.assign(former, { viewer: "public", present: false }));
    const arriving = this.displaced.get(to.person) ?? {
      items: [...this.of("public")],
      textIds: new Set<string>(),
    };
    this.displaced.delete(to.person);
    this.current.set(seat, Object.assign(arriving, { viewer: seat, present: true }));
  }

  addLine(place: Place, lineFor: (viewer: Viewer) => Line | null): void {
    const { at } = place;
    let item: LineItem | undefined;
    for (const reader of this.readers()) {
      const line = lineFor(reader.viewer);
      if (!line) continue;
      // Most lines read the same to everyone, and are then kept once.
      if (item?.text !== line.text || item.alert !== line.alert)
        item = { kind: "line", at, lineup: this.occupancy.lineup, ...line };
      reader.items.push(item);
      if (typeof reader.viewer !== "number")
        this.keep(place, line.text, reader.viewer === "instructor");
      if (line.text.includes("{#")) this.noteTexts(reader, line);
    }
  }

  hasMessage(id: string): boolean {
    return this.messages.has(id);
  }

  addMessage({ id, at, seat, channel, text, audience }: Message): void {
    const { lineup } = this.occupancy;
    const item: MessageItem = { kind: "message", id, at, lineup, seat, channel, text };
    const readers = audience.length === 0 ? null : this.presentAt(audience);
    this.messages.set(id, { item, readers });
    this.tell(readers, item);
    if (text === "") this.erased.add(id);
  }

  /** Leaves the journal as a later reading of the database would, where its text is blank. */
  eraseMessage(id: string): void {
    const message = this.messages.get(id);
    if (!message) return;
    message.item.text = "";
    this.erased.add(id);
  }

  /** Open pages are told to drop it, and later ones never get its text. A user's text goes the same way. */
  removeMessage(id: string): void {
    this.removed.add(id);
    const message = this.messages.get(id);
    if (!message) return;
    message.item.text = "";
    this.tell(message.readers, { kind: "removal", message: id });
  }

  /** The instructor's line has a key of its own only where it says more than the public one. */
  private keep(place: Place, text: Phrase, secret: boolean): void {
    if (this.keyed.get(place.key)?.text === text) return;
    const key = secret ? `${place.key} secret` : place.key;
    this.keyed.set(key, { ...place, key, text, secret });
  }

  private reader(viewer: Viewer): Reader {
    const reader = this.current.get(viewer);
    if (!reader) throw new RangeError(`This table has no seat ${viewer}.`);
    return reader;
  }

  private readers(): Reader[] {
    return [...this.current.values(), ...this.displaced.values()];
  }

  private presentAt(seats: Seat[]): Reader[] {
    const viewers: Viewer[] = [...seats, "instructor"];
    return viewers.map((viewer) => this.reader(viewer)).filter(({ present }) => present);
  }

  /** Typed words are said once. A later line that quotes them does not say them to a newcomer. */
  private noteTexts({ viewer, present, textIds }: Reader, { text }: Line): void {
    for (const id of textIdsIn(text)) {
      if (present && !this.quoted.has(`${viewer} ${id}`)) textIds.add(id);
      this.quoted.add(`${viewer} ${id}`);
    }
  }

  private tell(readers: Reader[] | null, item: JournalItem): void {
    for (const { items } of readers ?? this.readers()) items.push(item);
  }
}
