import type { Seat } from "@/lib/engine/seat";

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
