// Force and favour: which cards players chose, and how those who leaned each way finished.

import type { Finding } from "@/lib/engine/report/finding";
import { shareBars } from "@/lib/engine/report/findings/bars";
import { between } from "@/lib/engine/report/findings/gap";
import { rate, type Trial } from "@/lib/engine/report/findings/trials";
import { guessWhich, titleBetween } from "@/lib/engine/report/findings/wording";
import type { Family } from "../../card";
import { accountOf, type Slot } from "../account";
import { countedSeats, inTopHalf, type Class, type Table } from "./players";
import type { Cards } from "../../scenario";
import { TEACHING } from "./teaching";

const FORCE: Family[] = ["force"];
const FAVOUR: Family[] = ["partnership", "approval"];

const plays = ({ play }: Slot, families: Family[], cards: Cards): boolean =>
  typeof play !== "string" && families.includes(cards[play.card].family);
const holds = ({ hand }: Slot, families: Family[], cards: Cards): boolean =>
  hand.some((card) => families.includes(cards[card].family));

const turnsOf = (sample: Class, record: Table): Slot[] =>
  accountOf(record).slots.filter(({ by }) => sample.counts(by));

export function cardsChosen(sample: Class, cards: Cards): Finding | null {
  const turns = sample.gather((record) => turnsOf(sample, record));
  const played = (...families: Family[]): Trial[] =>
    turns
      .filter((turn) => holds(turn, families, cards))
      .map((turn) => ({ table: turn.table, hit: plays(turn, families, cards) }));
  const [force, approval] = [played("force"), played("approval")];
  if (force.length === 0 || approval.length === 0) return null;
  const gap = between(force, approval);
  return sample.finding({
    chart: {
      id: "style",
      title: titleBetween(gap, force, approval, {
        higher: "You used force more readily than you sought approval",
        lower: "You sought approval more readily than you used force",
        level: "You used force and sought approval about equally readily",
      }),
      categoryLabel: "Kind of card",
      ...shareBars("Played, of the turns on which one was held", "first", {
        [`Force, as in ${cards.blame.title}`]: force,
        [`Approval, as in ${cards.humor.title}`]: approval,
        [`Partnership, as in ${cards.collaborate.title}`]: played("partnership"),
        [`Advancement, as in ${cards.claim.title}`]: played("advancement"),
        [`Chance, as in ${cards.offsite.title}`]: played("chance"),
      }),
    },
    counts: `players who held a card of force played one on ${rate(force, "turn")}, against ${rate(approval)} for a card that seeks approval`,
    gap,
    guess: guessWhich(
      "Which kind of card were you quicker to play, when you held one?",
      gap,
      "Force",
      "Seeking approval",
    ),
    teaching: TEACHING.style,
  });
}

/** A player leans to force when it is a larger part of their force and favour than of their table's. */
function leanings(sample: Class, record: Table): { hit: boolean; lean: number }[] {
  const { cards } = record.state;
  const seats = countedSeats(sample, record);
  const all = turnsOf(sample, record).filter(
    (turn) => seats.includes(turn.seat) && plays(turn, [...FORCE, ...FAVOUR], cards),
  );
  const forceIn = (turns: Slot[]): number =>
    turns.filter((turn) => plays(turn, FORCE, cards)).length;
  return seats.flatMap((seat) => {
    const own = all.filter((turn) => turn.seat === seat);
    const lean = forceIn(own) * all.length - forceIn(all) * own.length;
    return lean === 0 ? [] : [{ hit: inTopHalf(record, seat), lean }];
  });
}

export function stylePaid(sample: Class): Finding | null {
  const players = sample.gather((record) => leanings(sample, record));
  const force = players.filter(({ lean }) => lean > 0);
  const favour = players.filter(({ lean }) => lean < 0);
  if (force.length === 0 || favour.length === 0) return null;
  const gap = between(force, favour);
  return sample.finding({
    chart: {
      id: "force-or-favour",
      title: titleBetween(gap, force, favour, {
        higher: "Force did better than favour at reaching the top half",
        lower: "Favour did better than force at reaching the top half",
        level: "Force and favour did about equally well",
      }),
      categoryLabel: "Leaned on",
      ...shareBars("Players who finished in their table’s top half", "first", {
        Force: force,
        Favour: favour,
      }),
    },
    counts: `${rate(force, "player")} who leaned on force finished in their table’s top half, against ${rate(favour)} who leaned on partners and approval`,
    gap,
    guess: guessWhich(
      "Who finished in the top half more often?",
      gap,
      "Those who used force",
      "Those who sought favour",
    ),
    teaching: TEACHING.forceOrFavour,
  });
}
