import { groupBy } from "es-toolkit";
import { listOf, signed, who, whoAll, whose, type Phrase } from "@/lib/engine/phrase";
import type { Cards } from "../scenario";
import type { ScoredTurn } from "./sheet";

/** Such as "Ana played Blame: +1 Power; Ben −1 Power." */
export function turnPhrase({ seat, card, changes, excluded }: ScoredTurn, cards: Cards): Phrase {
  if (card === "pass") return `${who(seat)} passed.`;
  if (card === "skipped") return `${who(seat)} sat out.`;
  const points = Object.entries(groupBy(changes, (change) => change.seat))
    .map(([each, own]) => ({ other: Number(each) === seat ? null : Number(each), own }))
    .sort((a, b) => (a.other ?? 0) - (b.other ?? 0))
    .map(({ other, own }) => {
      const amounts = own.map(({ track, amount, moved }) =>
        moved === 0 && amount < 0
          ? `had no ${cards.words[track]} to lose`
          : `${signed(moved)} ${cards.words[track]}`,
      );
      return `${other ? `${who(other)} ` : ""}${listOf(amounts)}`;
    });
  const opening = card ? `${who(seat)} played ${cards[card].title}` : `${whose(seat)} turn`;
  const out = excluded.length > 0 ? ` ${whoAll(excluded)} had to sit out a round.` : "";
  return `${opening}: ${points.join("; ") || "no change"}.${out}`;
}
