// A table as its log leaves it. This is only a cache: folding the same entries gives it again.

import { isAllianceEvent, type AllianceEvent } from "@/lib/engine/alliances/events";
import type { Game, TalkRules } from "@/lib/engine/game";
import { rulesFor } from "@/lib/engine/optional/paper";
import { Match } from "@/lib/engine/match";
import type { Prompt } from "@/lib/engine/prompt";
import type { RecordedEvent, TableStatus } from "@/lib/engine/report/report";
import { awaitsReveal } from "@/lib/engine/reveal";
import { seatsUpTo, type Seat } from "@/lib/engine/seat";
import { turnOrRound } from "@/lib/engine/turn";
import type { Bookmark } from "./bookmark";
import { TableClock } from "./time/clock";
import {
  isTableEvent,
  type Entry,
  type StoredOccupant,
  type LoggedEvent,
  type Opening,
  type TableEvent,
} from "./log/events";
import { Journal, type Place } from "./journal";
import { isStandIn, Occupancy } from "./seats/occupancy";
import { Attention, Controls, LogState, type ReadOnly } from "./table-state";
import type { Message } from "./talk";
import { wordTableEvent } from "./wording";

export type TableIdentity = Pick<Table, "id" | "number" | "game">;

export class Table {
  readonly id: string;
  readonly number: number;
  readonly game: Game;
  /** It plays with the box. It has no bots, and nobody there needs a device but a scorekeeper. */
  readonly onPaper: boolean;
  readonly options: unknown;
  readonly match: Match;
  readonly clock: TableClock;
  readonly occupancy: Occupancy;
  readonly journal: Journal;
  readonly log: ReadOnly<LogState>;
  readonly controls: ReadOnly<Controls>;
  readonly attention: ReadOnly<Attention>;
  /** The same three groups, which only this class may change. */
  private readonly own: { log: LogState; controls: Controls; attention: Attention };
  /** People who were muted when they left their seat, and will be again if they come back. */
  private readonly mutedAway = new Set<string | null>();
  private readonly texts = new Map<string, string>();
  private kept: Bookmark[] = [];

  constructor(
    { id, number, game }: TableIdentity,
    opening: Opening,
    readonly openedAt: number,
  ) {
    this.id = id;
    this.number = number;
    this.onPaper = opening.paper ?? false;
    this.game = rulesFor(game, opening);
    // A newer schema could refuse what was played, so it gives only the defaults of newer options.
    this.options = { ...(game.options.parse({}) as object), ...(opening.options as object) };
    this.own = {
      log: (this.log = new LogState()),
      controls: (this.controls = new Controls(opening.pace)),
      attention: (this.attention = new Attention(openedAt)),
    };
    this.match = new Match(this.game, opening.holders.length, this.options);
    this.clock = new TableClock(openedAt, opening.minutes);
    this.occupancy = new Occupancy(opening.holders);
    this.journal = new Journal(opening.holders.length, this.occupancy);
  }

  get seats(): Seat[] {
    return seatsUpTo(this.occupancy.seatCount);
  }

  /** What people typed that events refer to, by its id. */
  get userTexts(): ReadonlyMap<string, string> {
    return this.texts;
  }

  get bookmarks(): readonly Bookmark[] {
    return this.kept;
  }

  /** Everyone who holds a seat here, or has held one. */
  get people(): string[] {
    return this.occupancy.people;
  }

  get isOver(): boolean {
    return this.own.controls.stopped || this.game.outcome(this.match.state) !== null;
  }

  get awaitsReveal(): boolean {
    return awaitsReveal(this.game, this.match.state);
  }

  /** Whether what is made for the room may show its secrets. */
  get secretsAreOut(): boolean {
    return this.isOver && !this.awaitsReveal;
  }

  get status(): TableStatus {
    return this.own.controls.stopped ? "stopped" : this.isOver ? "finished" : "playing";
  }

  hasSeat(seat: number): boolean {
    return seat >= 1 && seat <= this.occupancy.seatCount;
  }

  /** The style of the bot in this seat, or null when a person holds it. */
  botAt(seat: Seat): string | null {
    return this.occupancy.occupant(seat).bot;
  }

  seatOf(participantId: string): Seat | null {
    const seat = this.occupancy.ownSeat(participantId);
    return seat !== null && this.occupancy.personAt(seat) === participantId ? seat : null;
  }

  prompts(seat: Seat): Prompt[] {
    return this.isOver ? [] : this.game.prompts(this.match.state, seat);
  }

  talkRules(seat: Seat): TalkRules {
    const rules = this.game.talk(this.match.state, seat);
    return this.isOver ? { ...rules, open: true } : rules;
  }

  apply({ sequence, commandId, by, seat, at, events }: Entry): void {
    this.own.log.sequence = sequence;
    this.own.log.commandIds.add(commandId);
    if (by === "person" && seat !== null) this.attend(seat, at);
    if (by === "person" && seat !== null && !events.every(isTableEvent)) this.creditMove(seat);
    const expired =
      by === "timeout" &&
      !events.some(isTableEvent) &&
      !this.game.timers(this.match.state, this.own.controls.pace).some(({ settled }) => settled);
    if (expired) this.noteSilences();
    const owed = expired ? this.seats.flatMap((each) => this.owedBy(each)) : [];
    for (const [index, event] of events.entries()) {
      const key = `${sequence}.${index}`;
      if (isTableEvent(event)) this.applyOwn(event, at, key);
      else if (isAllianceEvent(event)) this.applyToAlliances(event, this.placeOf(key, at));
      else this.applyToGame({ event, by, at: this.inHistory(at) }, this.placeOf(key, at));
    }
    this.noteLapses(owed);
    this.clock.follow(
      this.isOver ? [] : this.game.timers(this.match.state, this.own.controls.pace),
      at,
    );
    this.clock.holdBell(this.game.isPreparing?.(this.match.state) ?? false, at);
    this.followQuestion(at);
  }

  /** A question is known by its longest timer, even when timers are off, or else by its round. */
  private followQuestion(at: number): void {
    const [timer] = this.game.timers(this.match.state, "standard").toSorted((a, b) => b.ms - a.ms);
    const { id = `round ${this.game.round(this.match.state)}`, ms = 0 } = timer ?? {};
    if (id !== this.own.attention.question.id)
      this.own.attention.question = { id, standardMs: ms, since: at };
  }

  hear(message: Message): void {
    this.journal.addMessage({ ...message, at: this.inHistory(message.at) });
  }

  keepText(id: string, text: string): void {
    this.texts.set(id, text);
  }

  /** Each takes its line's present words. One that has no line keeps the words that were stored. */
  keepBookmarks(bookmarks: Bookmark[]): void {
    this.kept = bookmarks.map((each) => ({ ...each, ...this.journal.lines.get(each.key) }));
  }

  markDamaged(): void {
    this.own.log.damaged = true;
  }

  private placeOf(key: string, at: number): Place {
    return { key, at: this.inHistory(at) };
  }

  private inHistory(at: number): number {
    return at + this.clock.setBackMs;
  }

  private attend(seat: Seat, at: number): void {
    this.own.attention.attendedAt = Math.max(this.own.attention.attendedAt, at);
    this.own.attention.silences.end(seat);
  }

  /** Only what the whole table saw it wait for counts, since the console may be mirrored. */
  private noteSilences(): void {
    const { game, match } = this;
    if (game.about.freeForm) return;
    for (const seat of game.awaited(game.view(match.state, "public")))
      this.own.attention.silences.miss(seat, game.round(match.state));
  }

  private owedBy(seat: Seat): Prompt[] {
    if (this.botAt(seat)) return [];
    return this.prompts(seat).filter(({ optional, ignorable }) => !optional && !ignorable);
  }

  /** A timer closes only some questions, so those that are still open were not missed. */
  private noteLapses(owed: Prompt[]): void {
    const lapsed = owed.filter(({ seat, id }) => !this.owedBy(seat).some((open) => open.id === id));
    for (const { person, seat } of this.occupancy.seated) {
      const kinds = lapsed.filter((prompt) => prompt.seat === seat).map(({ kind }) => kind);
      if (kinds.length > 0) this.own.attention.participation.ranOutOfTime(person, kinds);
    }
  }

  private creditMove(seat: Seat): void {
    // A scorekeeper's entries are everyone's moves.
    if (this.onPaper) return;
    const person = this.occupancy.personAt(seat);
    if (person !== null) this.own.attention.participation.moved(person);
  }

  private applyToGame(recorded: RecordedEvent<LoggedEvent>, place: Place): void {
    const gameEvents = this.own.log.gameEvents.push(recorded);
    this.match.apply(recorded.event);
    this.journal.addLine({ ...place, gameEvents }, (viewer) => {
      const notice = this.game.notice(recorded.event, this.match.state, viewer);
      return notice === null ? null : this.game.word(notice);
    });
  }

  private applyToAlliances(event: AllianceEvent, place: Place): void {
    this.journal.addLine(place, (viewer) => this.match.alliances.word(event, viewer));
    this.match.applyToAlliances(event, place.at);
  }

  private handSeat(seat: Seat, occupant: StoredOccupant, at: number): void {
    const { log, controls, attention } = this.own;
    const turn = turnOrRound(this.game, this.match.state);
    const handover = this.occupancy.hand(seat, occupant, {
      event: log.gameEvents.length,
      turn,
      at,
    });
    this.journal.follow(handover);
    this.match.standIns = this.seats.filter((each) => isStandIn(this.occupancy.occupant(each)));
    if (controls.muted.delete(seat)) this.mutedAway.add(handover.from.person);
    if ("participant" in occupant && this.mutedAway.delete(occupant.participant))
      controls.muted.add(seat);
    attention.hands.delete(seat);
    attention.silences.end(seat);
  }

  private restartWaits(at: number): void {
    this.own.attention.attendedAt = at;
    this.own.attention.question = { ...this.attention.question, since: at };
  }

  private delayWaits(ms: number): void {
    const { attention } = this.own;
    attention.attendedAt += ms;
    attention.question = { ...attention.question, since: attention.question.since + ms };
    for (const [seat, since] of attention.hands) attention.hands.set(seat, since + ms);
  }

  private applyOwn(event: TableEvent, at: number, key: string): void {
    const { controls, attention } = this.own;
    this.clock.apply(event, at);
    // The line about a handover names whoever has come, so the seat changes hands first.
    if (event.type === "table/seat-handed")
      this.handSeat(event.seat, event.holder, this.inHistory(at));
    this.journal.addLine(this.placeOf(key, at), (viewer) => wordTableEvent(event, viewer));
    switch (event.type) {
      case "table/seat-handed":
        attention.attendedAt = at;
        break;
      case "table/resumed":
      case "table/recovered":
        if ("ms" in event && event.ms !== undefined) this.delayWaits(event.ms);
        else this.restartWaits(at);
        break;
      case "table/pace-set":
        controls.pace = event.pace;
        break;
      case "table/last-round-called":
        controls.lastRound = true;
        break;
      case "table/stopped":
        controls.stopped = true;
        break;
      case "table/announced":
        controls.announcement = event.label;
        break;
      case "table/seat-muted":
        if (event.muted) controls.muted.add(event.seat);
        else controls.muted.delete(event.seat);
        break;
      case "table/hand-raised":
        if (event.raised) attention.hands.set(event.seat, at);
        else attention.hands.delete(event.seat);
        break;
      case "table/hand-answered":
        attention.hands.delete(event.seat);
        break;
      case "table/message-removed":
        this.journal.removeMessage(event.message);
        break;
      default:
    }
  }
}

/** The bots' seats that a person could take. Whoever comes back gets their own, so that nobody sees the secrets of two. */
export function seatsOpenTo(table: Table, personId: string): Seat[] {
  if (table.isOver) return [];
  const own = table.occupancy.ownSeat(personId);
  return (own ? [own] : table.seats).filter((seat) => table.botAt(seat) !== null);
}
