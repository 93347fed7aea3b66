import { playOut } from "@/lib/engine/playout";
import { seededRandom } from "@/lib/engine/random";
import { cookTheBooks } from "@/lib/games/cook-the-books/game";
import type { Job } from "@/lib/games/cook-the-books/pieces";

export type WinRates = Record<Job, { won: number; played: number }>;

/** How one seat of this style fares, by the job it is dealt, when the others all play `among`. */
export function winRates(style: string, among: string, seatCount: number, games: number): WinRates {
  const random = seededRandom(seatCount);
  // Otherwise a slower picker would land in the smaller company more often.
  const options = cookTheBooks.options.parse({ companies: "random" });
  const styles = [style, ...Array<string>(seatCount - 1).fill(among)];
  const none = () => ({ won: 0, played: 0 });
  const rates: WinRates = { auditor: none(), accountant: none(), hippie: none() };
  for (let number = 1; number <= games; number++) {
    const { state } = playOut(cookTheBooks, { number, options, styles, random });
    const rate = rates[state.identities[0]!.job];
    rate.played++;
    if (state.outcome?.winners.includes(1)) rate.won++;
  }
  return rates;
}
