// Who has held each seat of a table, and when. A seat owns its cards, counts, role and alliances.
// A person owns their words and their acts, so whatever tells of the past asks here for its names.

import { atSeat, type Seat } from "@/lib/engine/seat";
import type { When } from "@/lib/engine/report/relationships";
import type { StoredOccupant } from "../log/events";

/** A person; a bot; or both, when the bot stands in for the person. */
export interface SeatOccupant {
  person: string | null;
  /** The bot's style. */
  bot: string | null;
}

export interface Handover {
  seat: Seat;
  from: SeatOccupant;
  to: SeatOccupant;
  when: When;
}

/** Who sat where at some moment, given as the number of handovers that had happened by then. */
export type Lineup = number;

export const isStandIn = ({ person, bot }: SeatOccupant): boolean =>
  person !== null && bot !== null;

/** A bot that takes a person's seat stands in for them. */
function occupantOf(stored: StoredOccupant, before?: SeatOccupant): SeatOccupant {
  return "bot" in stored
    ? { person: before?.person ?? null, bot: stored.bot }
    : { person: stored.participant, bot: null };
}

export class Occupancy {
  private readonly changes: Handover[] = [];
  private spells: Stint[] = [];
  private readonly occupants: SeatOccupant[];
  /** A person only ever has one seat at a table. */
  private readonly players = new Map<string, { number: number; seat: Seat }>();
  private lastNumber: number;

  constructor(opening: StoredOccupant[]) {
    this.occupants = opening.map((stored) => occupantOf(stored));
    this.lastNumber = opening.length;
    this.occupants.forEach(({ person }, index) => {
      if (person === null) return;
      this.players.set(person, { number: index + 1, seat: index + 1 });
      this.spells.push({ person, seat: index + 1, from: { event: 0, turn: 1 }, to: null });
    });
  }

  get seatCount(): number {
    return this.occupants.length;
  }

  get handovers(): readonly Handover[] {
    return this.changes;
  }

  get stints(): readonly Stint[] {
    return this.spells;
  }

  /** The people who are in their seats now, in the order of the seats. */
  get seated(): { person: string; seat: Seat }[] {
    return this.spells.filter(({ to }) => to === null).sort((a, b) => a.seat - b.seat);
  }

  get lineup(): Lineup {
    return this.handovers.length;
  }

  /** Everyone who holds a seat, or has held one. */
  get people(): string[] {
    return [...this.players.keys()];
  }

  /**
   * The lineup is found by the count of events. For something that happened between two events,
   * such as an alliance, the time decides.
   */
  lineupAt({ event, at }: Pick<When, "event" | "at">): Lineup {
    const next = this.handovers.findIndex(
      ({ when }) => event < when.event || (event === when.event && (at ?? 0) <= (when.at ?? 0)),
    );
    return next < 0 ? this.lineup : next;
  }

  lineupAtTime(at: number): Lineup {
    return this.handovers.filter(({ when }) => (when.at ?? 0) <= at).length;
  }

  occupant(seat: Seat, lineup = this.lineup): SeatOccupant {
    const later = this.handovers.slice(lineup).find((handover) => handover.seat === seat);
    return later?.from ?? atSeat(this.occupants, seat);
  }

  /** Null while a bot has the seat, even as someone's stand-in. */
  personAt(seat: Seat): string | null {
    const { person, bot } = atSeat(this.occupants, seat);
    return bot === null ? person : null;
  }

  /** The seat that a person holds, or used to hold. */
  ownSeat(person: string): Seat | null {
    return this.players.get(person)?.seat ?? null;
  }

  /**
   * What browsers know a person by. It is the seat's number for whoever began there, and latecomers
   * are counted on from the last seat.
   */
  playerNumber(person: string): number | null {
    return this.players.get(person)?.number ?? null;
  }

  hand(seat: Seat, stored: StoredOccupant, when: When): Handover {
    const from = this.occupant(seat);
    const to = occupantOf(stored, from);
    if (to.person !== null && !this.players.has(to.person))
      this.players.set(to.person, { number: ++this.lastNumber, seat });
    this.occupants[seat - 1] = to;
    const now = { event: when.event, turn: when.turn };
    this.spells = this.spells.map((each) =>
      each.seat === seat ? { ...each, to: each.to ?? now } : each,
    );
    if ("participant" in stored)
      this.spells.push({ person: stored.participant, seat, from: now, to: null });
    const handover = { seat, from, to, when };
    this.changes.push(handover);
    return handover;
  }
}

type Point = Pick<When, "event" | "turn">;

/** One unbroken stretch in which a person held a seat. */
export interface Stint {
  person: string;
  seat: Seat;
  from: Point;
  /** Null if they had it to the end. */
  to: Point | null;
}

/** Who held one seat when, as "Ana, then a bot from turn 3". Null if it never changed hands. */
export function handoversAt(
  stints: readonly Stint[],
  seat: Seat,
  nameOf: (personId: string) => string,
  step: string,
): string | null {
  const spells = stints
    .filter((stint) => stint.seat === seat)
    .flatMap(({ person, from, to }, index, all) => [
      ...(index === 0 && from.event > 0 ? [{ who: "A bot", from }] : []),
      { who: nameOf(person), from },
      // A bot that handed the seat straight on is not worth a mention.
      ...(to && to.event !== all[index + 1]?.from.event ? [{ who: "a bot", from: to }] : []),
    ])
    .filter(({ who }, index, all) => who !== all[index - 1]?.who);
  const [first, ...later] = spells;
  if (!first || later.length === 0) return null;
  return [first.who, ...later.map(({ who, from }) => `${who} from ${step} ${from.turn}`)].join(
    ", then ",
  );
}
