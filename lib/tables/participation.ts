export interface Tally {
  /** What they did themselves in the game or its alliances. Talk is not a move. */
  moves: number;
  /** How often time ran out on a question that the table was waiting for them to answer. */
  timedOut: number;
}

/** Counted by person, since a seat may change hands. */
export class Participation {
  private readonly tallies = new Map<string, Tally>();

  count(personId: string, what: keyof Tally): void {
    const tally = this.of(personId);
    this.tallies.set(personId, { ...tally, [what]: tally[what] + 1 });
  }

  of(personId: string): Tally {
    return this.tallies.get(personId) ?? { moves: 0, timedOut: 0 };
  }
}
