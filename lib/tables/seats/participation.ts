import type { Seat } from "@/lib/engine/seat";
export interface Tally {
  /** What they did themselves in the game or its alliances. Talk is not a move. */
  moves: number;
  /** How often time ran out on a question that the table was waiting for them to answer. */
  timedOut: number;
}

/** Counted by person, since a seat may change hands. */
export class Participation {
  private readonly tallies = new Map<string, Tally>();
  private readonly missed = new Map<string, string[]>();

  /** The kinds of question that they have let lapse since their last move, the latest last. */
  missedBy(personId: string): string[] {
    return this.missed.get(personId) ?? [];
  }

  moved(personId: string): void {
    this.count(personId, "moves");
    this.missed.delete(personId);
  }

  ranOutOfTime(personId: string, kinds: string[]): void {
    this.count(personId, "timedOut");
    const earlier = this.missedBy(personId).filter((kind) => !kinds.includes(kind));
    this.missed.set(personId, [...earlier, ...kinds]);
  }

  private count(personId: string, what: keyof Tally): void {
    const tally = this.of(personId);
    this.tallies.set(personId, { ...tally, [what]: tally[what] + 1 });
  }

  of(personId: string): Tally {
    return this.tallies.get(personId) ?? { moves: 0, timedOut: 0 };
  }
}

/** For each seat, the rounds in which its time has run out since it last did or wrote anything. */
export class Silences {
  private readonly missed = new Map<Seat, Set<number>>();

  miss(seat: Seat, round: number): void {
    this.missed.set(seat, (this.missed.get(seat) ?? new Set<number>()).add(round));
  }

  end(seat: Seat): void {
    this.missed.delete(seat);
  }

  rounds(seat: Seat): number {
    return this.missed.get(seat)?.size ?? 0;
  }
}
