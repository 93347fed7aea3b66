// A table as its log leaves it. This is only a cache: folding the same entries gives it again.

import { isAllianceEvent, type AllianceEvent } from "@/lib/engine/alliances/events";
import type { Game, TalkRules } from "@/lib/engine/game";
import { Match } from "@/lib/engine/match";
import type { Pace } from "@/lib/engine/pace";
import type { Prompt } from "@/lib/engine/prompt";
import type { RecordedEvent, TableStatus } from "@/lib/engine/report/report";
import { atSeat, seatsUpTo, type Seat } from "@/lib/engine/seat";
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
import { Journal } from "./journal";
import { isStandIn, Occupancy } from "./seats/occupancy";
import { Participation } from "./seats/participation";
import { Silences } from "./seats/silences";
import { openingStints, withSeatHanded, type Stint } from "./seats/stints";
import type { Message } from "./talk";
import { wordTableEvent } from "./wording";

export interface TableIdentity {
  id: string;
  number: number;
  game: Game;
}

export class Table {
  readonly id: string;
  readonly number: number;
  readonly game: Game;
  readonly options: unknown;
  readonly match: Match;
  readonly clock: TableClock;
  readonly occupancy: Occupancy;
  readonly journal: Journal;
  readonly gameEvents: RecordedEvent<LoggedEvent>[] = [];
  readonly commandIds = new Set<string>();
  /** Typed text that events refer to, by its label. */
  readonly labels = new Map<string, string>();
  /** The seat that each person held before it was handed on. */
  readonly formerSeats = new Map<string, Seat>();
  readonly muted = new Set<Seat>();
  /** People who were muted when they left their seat, and will be again if they come back. */
  private readonly mutedAway = new Set<string | null>();
  /** Each raised hand, with when it went up. */
  readonly hands = new Map<Seat, number>();
  readonly silences = new Silences();
  readonly participation = new Participation();

  bookmarks: Bookmark[] = [];
  sequence = 0;
  holders: StoredOccupant[];
  /** Who held which seat, and when, while the game lasted. */
  stints: Stint[];
  pace: Pace;
  announcement: string | null = null;
  lastRound = false;
  stopped = false;
  /** Whether an entry could not be folded in. */
  damaged = false;
  /** When a person last did anything, or the table last got going. */
  attendedAt: number;
  /** What the table is waiting on. A pause starts the wait again. */
  question = { id: "", standardMs: 0, since: 0 };

  constructor(
    { id, number, game }: TableIdentity,
    opening: Opening,
    readonly openedAt: number,
  ) {
    this.id = id;
    this.number = number;
    this.game = game;
    // A newer schema could refuse what was played, so it gives only the defaults of newer options.
    this.options = { ...(game.options.parse({}) as object), ...(opening.options as object) };
    this.holders = opening.holders;
    this.stints = openingStints(opening.holders);
    this.pace = opening.pace;
    this.attendedAt = openedAt;
    this.match = new Match(game, opening.holders.length, this.options);
    this.clock = new TableClock(openedAt, opening.minutes);
    this.occupancy = new Occupancy(opening.holders);
    this.journal = new Journal(opening.holders.length, this.occupancy);
  }

  get seats(): Seat[] {
    return seatsUpTo(this.holders.length);
  }

  /** Everyone who holds a seat here, or has held one. */
  get people(): string[] {
    return this.occupancy.people;
  }

  get isOver(): boolean {
    return this.stopped || this.game.outcome(this.match.state) !== null;
  }

  get status(): TableStatus {
    return this.stopped ? "stopped" : this.isOver ? "finished" : "playing";
  }

  hasSeat(seat: number): boolean {
    return seat >= 1 && seat <= this.holders.length;
  }

  /** The style of the bot in this seat, or null when a person holds it. */
  botAt(seat: Seat): string | null {
    const holder = atSeat(this.holders, seat);
    return "bot" in holder ? holder.bot : null;
  }

  seatOf(participantId: string): Seat | null {
    const index = this.holders.findIndex(
      (holder) => "participant" in holder && holder.participant === participantId,
    );
    return index < 0 ? null : index + 1;
  }

  prompts(seat: Seat): Prompt[] {
    return this.isOver ? [] : this.game.prompts(this.match.state, seat);
  }

  talkRules(seat: Seat): TalkRules {
    const rules = this.game.talk(this.match.state, seat);
    return this.isOver ? { ...rules, open: true } : rules;
  }

  apply({ sequence, commandId, by, seat, at, events }: Entry): void {
    this.sequence = sequence;
    this.commandIds.add(commandId);
    if (by === "person" && seat !== null) this.attend(seat, at);
    if (by === "person" && seat !== null && !events.every(isTableEvent)) this.creditMove(seat);
    const expired = by === "timeout" && !events.some(isTableEvent);
    if (expired) this.noteSilences();
    const owed = expired ? this.seats.flatMap((each) => this.owedBy(each)) : [];
    for (const event of events) {
      if (isTableEvent(event)) this.applyOwn(event, at);
      else if (isAllianceEvent(event)) this.applyToAlliances(event, this.inHistory(at));
      else this.applyToGame({ event, by, at: this.inHistory(at) }, this.inHistory(at));
    }
    this.noteLapses(owed);
    this.clock.follow(this.isOver ? [] : this.game.timers(this.match.state, this.pace), at);
    this.followQuestion(at);
  }

  /** A question is known by its longest timer, which a game names even when timers are off. */
  private followQuestion(at: number): void {
    const [timer] = this.game.timers(this.match.state, "standard").toSorted((a, b) => b.ms - a.ms);
    const { id = "", ms = 0 } = timer ?? {};
    if (id !== this.question.id) this.question = { id, standardMs: ms, since: at };
  }

  hear(message: Message): void {
    this.journal.addMessage({ ...message, at: this.inHistory(message.at) });
  }

  private inHistory(at: number): number {
    return at + this.clock.setBackMs;
  }

  private attend(seat: Seat, at: number): void {
    this.attendedAt = Math.max(this.attendedAt, at);
    this.silences.end(seat);
  }

  /** Only what the whole table saw it wait for counts, since the console may be mirrored. */
  private noteSilences(): void {
    const { game, match } = this;
    for (const seat of game.awaited(game.view(match.state, "public")))
      this.silences.miss(seat, game.round(match.state));
  }

  private owedBy(seat: Seat): Prompt[] {
    return this.botAt(seat) ? [] : this.prompts(seat).filter(({ optional }) => !optional);
  }

  /** A timer closes only some questions, so those that are still open were not missed. */
  private noteLapses(owed: Prompt[]): void {
    const lapsed = owed.filter(({ seat, id }) => !this.owedBy(seat).some((open) => open.id === id));
    this.holders.forEach((holder, index) => {
      const kinds = lapsed.filter(({ seat }) => seat === index + 1).map(({ kind }) => kind);
      if (kinds.length > 0 && "participant" in holder)
        this.participation.ranOutOfTime(holder.participant, kinds);
    });
  }

  private creditMove(seat: Seat): void {
    const holder = atSeat(this.holders, seat);
    if ("participant" in holder) this.participation.moved(holder.participant);
  }

  private applyToGame(recorded: RecordedEvent<LoggedEvent>, at: number): void {
    this.gameEvents.push(recorded);
    this.match.apply(recorded.event);
    this.journal.addLine(at, (viewer) => {
      const notice = this.game.notice(recorded.event, this.match.state, viewer);
      return notice === null ? null : this.game.word(notice);
    });
  }

  private applyToAlliances(event: AllianceEvent, at: number): void {
    this.journal.addLine(at, (viewer) => this.match.alliances.word(event, viewer));
    this.match.applyToAlliances(event, at);
  }

  private handSeat(seat: Seat, holder: StoredOccupant, at: number): void {
    const former = atSeat(this.holders, seat);
    if ("participant" in former) this.formerSeats.set(former.participant, seat);
    this.holders = this.holders.with(seat - 1, holder);
    const turn = this.game.turn?.(this.match.state) ?? this.game.round(this.match.state);
    const now = { event: this.gameEvents.length, turn };
    if (!this.isOver) this.stints = withSeatHanded(this.stints, seat, holder, now);
    const handover = this.occupancy.hand(seat, holder, { ...now, at });
    this.journal.follow(handover);
    this.match.standIns = this.seats.filter((each) => isStandIn(this.occupancy.occupant(each)));
    if (this.muted.delete(seat)) this.mutedAway.add(handover.from.person);
    if ("participant" in holder && this.mutedAway.delete(holder.participant)) this.muted.add(seat);
    this.hands.delete(seat);
    this.silences.end(seat);
  }

  private restartWaits(at: number): void {
    this.attendedAt = at;
    this.question = { ...this.question, since: at };
  }

  private delayWaits(ms: number): void {
    this.attendedAt += ms;
    this.question = { ...this.question, since: this.question.since + ms };
    for (const [seat, since] of this.hands) this.hands.set(seat, since + ms);
  }

  private applyOwn(event: TableEvent, at: number): void {
    this.clock.apply(event, at);
    // The line about a handover names whoever has come, so the seat changes hands first.
    if (event.type === "table/seat-handed")
      this.handSeat(event.seat, event.holder, this.inHistory(at));
    this.journal.addLine(this.inHistory(at), (viewer) => wordTableEvent(event, viewer));
    switch (event.type) {
      case "table/seat-handed":
        this.attendedAt = at;
        break;
      case "table/resumed":
      case "table/recovered":
        if ("ms" in event && event.ms !== undefined) this.delayWaits(event.ms);
        else this.restartWaits(at);
        break;
      case "table/pace-set":
        this.pace = event.pace;
        break;
      case "table/last-round-called":
        this.lastRound = true;
        break;
      case "table/stopped":
        this.stopped = true;
        break;
      case "table/announced":
        this.announcement = event.label;
        break;
      case "table/seat-muted":
        if (event.muted) this.muted.add(event.seat);
        else this.muted.delete(event.seat);
        break;
      case "table/hand-raised":
        if (event.raised) this.hands.set(event.seat, at);
        else this.hands.delete(event.seat);
        break;
      case "table/hand-answered":
        this.hands.delete(event.seat);
        break;
      case "table/message-removed":
        this.journal.removeMessage(event.message);
        break;
      default:
    }
  }
}
