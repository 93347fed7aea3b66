// How far one seat favours another, beyond its own habit: the logarithm of how much likelier its
// interactions are if it is loyal to that seat than if it treats all alike. docs/develop/bots.md
// has the method.

import { sumBy } from "es-toolkit";
import type { Phrase } from "@/lib/engine/phrase";
import type { Share } from "@/lib/engine/report/player-report";
import type { Seat } from "@/lib/engine/seat";
import type { Interaction, InteractionKind } from "@/lib/engine/report/relationships";

/** The share of a loyal seat's decisions that go its partner's way for that reason alone. */
const LOYALTY = 0.9;

interface Weighed extends Share {
  weight: number;
}

/** One seat's interactions of one kind, by the seat that they concerned. */
interface Habit {
  answers: Map<Seat, Share>;
  picks: Map<Seat, Weighed>;
  sidings: Map<Seat, Weighed>;
}

export interface Evidence {
  /** Positive when it speaks for favour. */
  weight: number;
  words(): Phrase;
}

/** A running account of who has favoured whom. */
export class Favours {
  private readonly habits = new Map<Seat, Map<InteractionKind, Habit>>();
  /** Each seat's favours, kept until it next acts. */
  private readonly sums: number[][] = [];

  /** Takes the interactions of one turn together, since seats may have picked side by side. */
  add(interactions: readonly Interaction[]): void {
    for (const interaction of interactions) {
      const { kind, from, to, effect, among } = interaction;
      const { answers, picks, sidings } = this.habitOf(from, kind);
      this.sums[from] = [];
      if (!among) {
        const { count, of } = answers.get(to) ?? { count: 0, of: 0 };
        answers.set(to, { count: count + Number(effect === "help"), of: of + 1 });
        continue;
      }
      notePick(picks, among, [to], effect === "help", kind.loyalty ?? LOYALTY);
      if (!kind.siding) continue;
      const others = interactions.filter((other) => other.kind === kind && other !== interaction);
      const alike = others.filter((other) => other.to === to);
      notePick(sidings, others.map(doer), alike.map(doer), true, LOYALTY * LOYALTY);
    }
  }

  /** 0 with nothing to go on. */
  of(from: Seat, to: Seat): number {
    const sums = (this.sums[from] ??= []);
    return (sums[to] ??= sumBy(this.evidence(from, to), ({ weight }) => weight));
  }

  evidence(from: Seat, to: Seat): Evidence[] {
    const found: Evidence[] = [];
    for (const [{ tally, siding }, { answers, picks, sidings }] of this.habits.get(from) ?? []) {
      const [answered, picked, sided] = [answers.get(to), picks.get(to), sidings.get(to)];
      if (answered) {
        const rest = othersIn(answers, to);
        const aside = (): string => (rest.of > 0 ? ` (others: ${rest.count} of ${rest.of})` : "");
        const words = (): Phrase => tally(from, to, answered.count, answered.of) + aside();
        found.push({ weight: weighAnswers(answered, rest), words });
      }
      if (picked)
        found.push({
          weight: picked.weight,
          words: () => tally(from, to, picked.count, picked.of),
        });
      if (sided && siding) {
        // This is one fact about both seats, so each direction gets half of its weight and the same
        // words.
        const words = (): Phrase =>
          siding(Math.min(from, to), Math.max(from, to), sided.count, sided.of);
        found.push({ weight: sided.weight / 2, words });
      }
    }
    return found;
  }

  private habitOf(seat: Seat, kind: InteractionKind): Habit {
    const habits = this.habits.get(seat) ?? new Map<InteractionKind, Habit>();
    const habit = habits.get(kind) ?? { answers: new Map(), picks: new Map(), sidings: new Map() };
    this.habits.set(seat, habits.set(kind, habit));
    return habit;
  }
}

const doer = ({ from }: Interaction): Seat => from;

/** With no loyalty, every seat is as likely to be chosen as any other. */
function notePick(
  tallies: Map<Seat, Weighed>,
  among: Seat[],
  chosen: Seat[],
  helps: boolean,
  loyalty: number,
): void {
  const share = chosen.length / among.length;
  const chanceOfFavour = helps ? share : 1 - share;
  for (const seat of among) {
    const hit = chosen.includes(seat);
    const tally = tallies.get(seat) ?? { count: 0, of: 0, weight: 0 };
    tally.count += Number(hit);
    tally.of++;
    if (hit === helps) tally.weight += Math.log(loyalty / chanceOfFavour + 1 - loyalty);
    else if (chanceOfFavour > 0) tally.weight += Math.log(1 - loyalty);
    tallies.set(seat, tally);
  }
}

function othersIn(answers: Map<Seat, Share>, but: Seat): Share {
  const rest = [...answers].flatMap(([seat, tally]) => (seat === but ? [] : tally));
  return { count: sumBy(rest, ({ count }) => count), of: sumBy(rest, ({ of }) => of) };
}

/** Either the giver has one rate of yes for all, or one for the rest and loyalty on top of it. */
function weighAnswers(own: Share, rest: Share): number {
  const all = { count: own.count + rest.count, of: own.of + rest.of };
  const loyalRate = LOYALTY + (1 - LOYALTY) * rateOf(rest);
  return logChance(own, loyalRate) + logChance(rest, rateOf(rest)) - logChance(all, rateOf(all));
}

/** Laplace's rule, so that a few answers never make a certainty. */
const rateOf = ({ count, of }: Share): number => (count + 1) / (of + 2);

const logChance = ({ count, of }: Share, rate: number): number =>
  count * Math.log(rate) + (of - count) * Math.log(1 - rate);
