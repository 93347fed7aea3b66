// Force and favour: which cards players chose, and how those who leaned each way finished.

import type { BarChart } from "@/lib/charts/bars/chart";
import { compare, rate, shareBars, titleFor, type Trial } from "@/lib/engine/report/findings";
import type { Family } from "../../card";
import { accountOf, type Slot } from "../account";
import { countedSeats, inTopHalf, type Class, type Table } from "./players";
import type { Cards } from "../../scenario";

const FORCE: Family[] = ["force"];
const FAVOUR: Family[] = ["partnership", "approval"];

const plays = ({ play }: Slot, families: Family[], cards: Cards): boolean =>
  typeof play !== "string" && families.includes(cards[play.card].family);
const holds = ({ hand }: Slot, families: Family[], cards: Cards): boolean =>
  hand.some((card) => families.includes(cards[card].family));

const turnsOf = (sample: Class, record: Table): Slot[] =>
  accountOf(record).slots.filter(({ by }) => sample.counts(by));

export function cardsChosen(sample: Class, cards: Cards): BarChart | null {
  const turns = sample.gather((record) => turnsOf(sample, record));
  if (turns.length === 0) return null;
  const played = (...families: Family[]): Trial[] =>
    turns
      .filter((turn) => holds(turn, families, cards))
      .map((turn) => ({ table: turn.table, hit: plays(turn, families, cards) }));
  const [force, approval] = [played("force"), played("approval")];
  const verdict = compare(force, approval);
  return {
    id: "style",
    title: titleFor(verdict, {
      higher: "Players used force more readily than they sought approval",
      lower: "Players sought approval more readily than they used force",
      open: "players preferred force or approval",
    }),
    summary: sample.say(
      `players who held a card of force played one on ${rate(force, "turn")}, against ${rate(approval)} for a card that seeks approval`,
      verdict,
    ),
    question: "Which cards did you hold and never play? What held you back?",
    categoryLabel: "Kind of card",
    ...shareBars("Played, of the turns on which one was held", "first", {
      [`Force, as in ${cards.blame.title}`]: force,
      [`Approval, as in ${cards.humor.title}`]: approval,
      [`Partnership, as in ${cards.collaborate.title}`]: played("partnership"),
      [`Advancement, as in ${cards.claim.title}`]: played("advancement"),
      [`Chance, as in ${cards.offsite.title}`]: played("chance"),
    }),
  };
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

export function stylePaid(sample: Class): BarChart | null {
  const players = sample.gather((record) => leanings(sample, record));
  if (players.length === 0) return null;
  const force = players.filter(({ lean }) => lean > 0);
  const favour = players.filter(({ lean }) => lean < 0);
  const verdict = compare(force, favour);
  return {
    id: "force-or-favour",
    title: titleFor(verdict, {
      higher: "Those who leaned on force finished higher",
      lower: "Those who leaned on favour finished higher",
      open: "either force or favour did better",
    }),
    summary: sample.say(
      `${rate(force, "player")} who leaned on force finished in their table’s top half, against ${rate(favour)} who leaned on partners and approval`,
      verdict,
    ),
    question: "Did force or favour pay here? Would it where you work?",
    categoryLabel: "Leaned on",
    ...shareBars("Players who finished in their table’s top half", "first", {
      Force: force,
      Favour: favour,
    }),
  };
}
