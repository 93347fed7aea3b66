// One attempt at mending a plan, with a given set of tables.

import { minBy, sortBy, sumBy } from "es-toolkit";
import { APART, SAVES_A_BOT, type Friction } from "../friction";
import { add, unusedNumber, type ParticipantToSeat as Guest, type Tables } from "../plan";
import { awkwardness } from "../table-sizes";
import { botsAt, hasRoleFor, hasRoomFor, type Needs } from "./vacancies";

interface Move {
  guest: Guest;
  from: Guest[];
}

const without = (table: Guest[], guest: Guest): Guest[] => table.filter((each) => each !== guest);

export class Room {
  readonly tables: Tables;
  /** They have no planned seat to lose, so moving them again costs nothing. */
  private readonly uprooted = new Set<Guest>();

  /** `reserved` are the numbers that no new table may have. */
  constructor(
    tables: Iterable<[number, Guest[]]>,
    private readonly needs: Needs,
    private readonly friction: Friction,
    private readonly reserved: ReadonlySet<number>,
  ) {
    this.tables = new Map([...tables].map(([number, people]) => [number, [...people]]));
  }

  get bots(): number {
    return sumBy([...this.tables.values()], (table) => botsAt(table, this.needs));
  }

  open(...people: Guest[]): void {
    const has = (number: number): boolean => this.tables.has(number) || this.reserved.has(number);
    add(this.tables, unusedNumber({ has }), ...people);
  }

  /** Those who can take only one role go first, since the others fit anywhere. */
  seat(guests: readonly Guest[]): void {
    for (const guest of sortBy(guests, [({ id }) => Number(!(id in this.needs.read))])) {
      this.uprooted.add(guest);
      const open = [...this.tables.values()].filter((table) =>
        hasRoomFor(guest.id, table, this.needs),
      );
      const best = minBy(open, (table) => this.costOfJoining(guest, table));
      if (best) best.push(guest);
      else if (!this.displaceFor(guest)) this.open(guest);
    }
  }

  /** Moves people from tables that can spare them, until no move saves a bot. */
  replaceBots(): void {
    for (const table of this.tables.values()) {
      while (botsAt(table, this.needs) > 0 && this.fill(table));
    }
  }

  private costOfJoining(guest: Guest, table: Guest[]): number {
    const { seats } = this.needs;
    const crowding = this.helps(guest, table)
      ? SAVES_A_BOT - table.length
      : (awkwardness(table.length + 1, seats) - awkwardness(table.length, seats)) / 10 +
        table.length / 1000;
    return this.friction(guest, table) + crowding;
  }

  /** Where only full tables have their role free, someone who can take any role makes way. */
  private displaceFor(guest: Guest): boolean {
    const { needs } = this;
    const tables = [...this.tables.values()];
    if (tables.every(({ length }) => length >= needs.seats.max)) return false;
    for (const table of tables.filter((each) => hasRoleFor(guest.id, each, needs))) {
      const other = table.find(({ id }) => !(id in needs.read));
      if (!other) continue;
      table.splice(table.indexOf(other), 1, guest);
      this.seat([other]);
      return true;
    }
    return false;
  }

  private helps(guest: Guest, table: Guest[]): boolean {
    return botsAt([...table, guest], this.needs) < botsAt(table, this.needs);
  }

  private fill(table: Guest[]): boolean {
    const everyone = [...this.tables.values()].flatMap((from) =>
      from.map((guest) => ({ guest, from })),
    );
    const spare = everyone.filter(
      ({ guest, from }) => botsAt(without(from, guest), this.needs) === botsAt(from, this.needs),
    );
    const wanted = (moves: Move[], to: Guest[]): Move[] =>
      sortBy(
        moves.filter(({ guest }) => this.helps(guest, to) && this.friction(guest, to) < APART / 2),
        [
          ({ guest }) => Number(!this.uprooted.has(guest)),
          ({ guest }) => Number(!(guest.id in this.needs.read)),
          ({ guest, from }) => this.friction(guest, to) - this.friction(guest, from),
          ({ from }) => -from.length,
        ],
      );
    const [direct] = wanted(spare, table);
    if (direct) return this.move(direct, table);
    // Whoever can be spared has the wrong role, but may free someone who can take any.
    const free = everyone.filter(
      ({ guest, from }) => from !== table && !(guest.id in this.needs.read),
    );
    for (const freed of wanted(free, table)) {
      const [cover] = wanted(spare, without(freed.from, freed.guest));
      if (cover) return this.move(freed, table) && this.move(cover, freed.from);
    }
    return false;
  }

  private move({ guest, from }: Move, to: Guest[]): true {
    from.splice(from.indexOf(guest), 1);
    to.push(guest);
    this.uprooted.add(guest);
    return true;
  }
}
