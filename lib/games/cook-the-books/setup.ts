// Which rules hold at a table, given its size and options. None of it is secret.

import type { Options } from "./options";
import { COMPANIES, type Company, type Identity } from "./pieces";

export interface Setup {
  /** With 2 seats there is only one. */
  companies: readonly Company[];
  /** The job cards, where one is set aside and the rest dealt blind; otherwise null. */
  blindDeck: Identity[] | null;
  companyLimit: number;
  /** Whether the seat that fills a company is its hippie. */
  hippies: boolean;
  /** Whether auditors may play either company's cards. */
  roaming: boolean;
  auditorsMayCook: boolean;
  /** Two players would bench each other for ever. */
  votes: boolean;
  roundLimit: number;
}

const BLIND_DECKS: Record<number, Identity[]> = {
  2: [
    { job: "auditor", company: "a" },
    { job: "accountant", company: "a" },
    { job: "accountant", company: "a" },
  ],
  3: COMPANIES.flatMap((company) => [
    { job: "auditor", company },
    { job: "accountant", company },
  ]),
};

export function setupFor(seatCount: number, options: Options): Setup {
  const roaming = seatCount === 3 || (seatCount > 3 && options.roamingAuditors);
  const standardRounds = seatCount <= 4 ? 20 : 12;
  return {
    companies: seatCount === 2 ? ["a"] : COMPANIES,
    blindDeck: BLIND_DECKS[seatCount] ?? null,
    companyLimit: Math.ceil(seatCount / 2),
    hippies: seatCount === 12 || (seatCount > 3 && seatCount % 2 === 1),
    roaming,
    auditorsMayCook: !roaming || options.roamersMayCook,
    votes: seatCount > 2,
    roundLimit: options.rounds === "standard" ? standardRounds : options.rounds,
  };
}
