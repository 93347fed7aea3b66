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
function occupantOf(holder: StoredOccupant, before?: SeatOccupant): SeatOccupant {
  return "bot" in holder
    ? { person: before?.person ?? null, bot: holder.bot }
    : { person: holder.participant, bot: null };
}

export class Occupancy {
  readonly handovers: Handover[] = [];
  private readonly occupants: SeatOccupant[];
  /** A person only ever has one seat at a table. */
  private readonly players = new Map<string, { number: number; seat: Seat }>();
  private lastNumber: number;

  constructor(holders: StoredOccupant[]) {
    this.occupants = holders.map((holder) => occupantOf(holder));
    this.lastNumber = holders.length;
    this.occupants.forEach(({ person }, index) => {
      if (person !== null) this.players.set(person, { number: index + 1, seat: index + 1 });
    });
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

  hand(seat: Seat, holder: StoredOccupant, when: When): Handover {
    const from = this.occupant(seat);
    const to = occupantOf(holder, from);
    if (to.person !== null && !this.players.has(to.person))
      this.players.set(to.person, { number: ++this.lastNumber, seat });
    this.occupants[seat - 1] = to;
    const handover = { seat, from, to, when };
    this.handovers.push(handover);
    return handover;
  }
}
