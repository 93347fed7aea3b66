// A table that reads like the board: `tableOf("A a B b").play("audit cook fair cook")`.

import type { Input } from "@/lib/engine/decide";
import type { Seat } from "@/lib/engine/seat";
import type { Event } from "@/lib/games/cook-the-books/events";
import { cookTheBooks } from "@/lib/games/cook-the-books/game";
import type { Options } from "@/lib/games/cook-the-books/options";
import type { Card, Company, Identity } from "@/lib/games/cook-the-books/pieces";
import type { CookTheBooks } from "@/lib/games/cook-the-books/types";
import { TestTable } from "../table";

export class CookTheBooksTable extends TestTable<CookTheBooks> {
  /** Each event, with the seat whose move caused it. */
  readonly history: { event: Event; seat: Seat | null }[] = [];
  private mover: Seat | null = null;

  constructor(seatCount: number, options: Partial<Options> = {}) {
    super(cookTheBooks, seatCount, options);
  }

  override send(input: Input): this {
    this.mover = input.type === "move" ? input.seat : null;
    return super.send(input);
  }

  override given(...events: Event[]): this {
    this.history.push(...events.map((event) => ({ event, seat: this.mover })));
    return super.given(...events);
  }

  /** A word a seat: `fair`, `cook`, `audit`, one with a company (`audit:b`), or `-` for no card. */
  play(cards: string): this {
    cards.split(" ").forEach((word, index) => {
      if (word === "-") return;
      const [name, company = this.state.identities[index]!.company] = word.split(":");
      const card = (name === "fair" ? "play-fair" : name) as Card;
      this.answer(index + 1, { type: "play", card, company: company as Company });
    });
    return this;
  }

  /** Each seat's target, in seat order. */
  vote(...targets: Seat[]): this {
    targets.forEach((target, index) => this.answer(index + 1, { type: "vote", target }));
    return this;
  }

  /** Plays these rounds, letting each vote pass with no ballots. */
  rounds(...rounds: string[]): this {
    for (const cards of rounds) {
      this.play(cards);
      if (this.state.phase === "voting") this.timeOut();
    }
    return this;
  }

  /** What a seat may play, such as "audit:a". */
  cardsOf(seat: Seat): string[] {
    return this.prompts(seat).flatMap(({ choices }) =>
      choices.flatMap((each) => (each.type === "play" ? [`${each.card}:${each.company}`] : [])),
    );
  }
}

/** Ready for round 1. A letter a seat gives its company: a capital is an auditor, `*` a hippie. */
export function tableOf(jobs: string, options: Partial<Options> = {}): CookTheBooksTable {
  const identities = jobs.split(" ").map((word): Identity => ({
    company: word[0]!.toLowerCase() as Company,
    job: word.endsWith("*") ? "hippie" : /[AB]/.test(word) ? "auditor" : "accountant",
  }));
  const table = new CookTheBooksTable(identities.length, options);
  if (identities.length > 3) {
    identities.forEach(({ company }, index) =>
      table.given({ type: "company-joined", seat: index + 1, company }),
    );
  }
  table.given({ type: "jobs-dealt", identities });
  for (const seat of table.state.seats) table.answer(seat, { type: "ready" });
  return table;
}
