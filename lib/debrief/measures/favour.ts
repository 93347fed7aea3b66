// How far one seat favours another, beyond its own habit. docs/measures.md gives the method.

import type { Phrase } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";
import type { Deed, DeedKind } from "@/lib/engine/ties";

/** `count` of `of` occasions went to one seat. */
interface Tally {
  count: number;
  of: number;
}

/** A tally, with how far it lies from chance toward favour, and the variance of that. */
interface Excess extends Tally {
  excess: number;
  variance: number;
}

interface Strand extends Excess {
  words: DeedKind["tally"];
}

/** One seat's deeds of one kind, by the seat that they concerned. */
interface Habit {
  answers: Map<Seat, Tally>;
  picks: Map<Seat, Excess>;
  sidings: Map<Seat, Excess>;
}

export interface Evidence {
  text: Phrase;
  /** In standard deviations. */
  strength: number;
}

/** A running account of who has favoured whom. */
export class Favours {
  private readonly habits = new Map<Seat, Map<DeedKind, Habit>>();

  /** Takes the deeds of one turn together, since seats may have picked side by side. */
  add(deeds: readonly Deed[]): void {
    for (const deed of deeds) {
      const { kind, from, to, effect, among } = deed;
      const habit = this.habitOf(from, kind);
      if (!among) {
        const { count, of } = habit.answers.get(to) ?? { count: 0, of: 0 };
        habit.answers.set(to, { count: count + Number(effect === "help"), of: of + 1 });
        continue;
      }
      notePick(habit.picks, among, [to], effect === "help" ? 1 : -1);
      if (!kind.siding) continue;
      const others = deeds.filter((other) => other.kind === kind && other !== deed);
      const alike = others.filter((other) => other.to === to);
      notePick(habit.sidings, others.map(doer), alike.map(doer), 1);
    }
  }

  /** In standard deviations from what habit and chance would give; 0 with nothing to go on. */
  of(from: Seat, to: Seat): number {
    let [excess, variance] = [0, 0];
    for (const strand of this.strands(from, to)) {
      excess += strand.excess;
      variance += strand.variance;
    }
    return variance > 0 ? excess / Math.sqrt(variance) : 0;
  }

  /** The counts that speak for favour. */
  evidence(from: Seat, to: Seat): Evidence[] {
    return this.strands(from, to)
      .filter(({ excess, variance }) => excess > 0 && variance > 0)
      .map(({ words, count, of, excess, variance }) => ({
        text: `${words(from, to, count, of)}.`,
        strength: excess / Math.sqrt(variance),
      }));
  }

  private strands(from: Seat, to: Seat): Strand[] {
    const strands: Strand[] = [];
    for (const [{ tally, siding }, { answers, picks, sidings }] of this.habits.get(from) ?? []) {
      const own = answerExcess(answers, to) ?? picks.get(to);
      if (own) strands.push({ words: tally, ...own });
      const sided = sidings.get(to);
      if (sided && siding) {
        // Both directions give the same sentence, so that it is listed once.
        const words: Strand["words"] = (a, b, count, of) =>
          siding(Math.min(a, b), Math.max(a, b), count, of);
        strands.push({ words, ...sided });
      }
    }
    return strands;
  }

  private habitOf(seat: Seat, kind: DeedKind): Habit {
    const habits = this.habits.get(seat) ?? new Map<DeedKind, Habit>();
    const habit = habits.get(kind) ?? { answers: new Map(), picks: new Map(), sidings: new Map() };
    this.habits.set(seat, habits.set(kind, habit));
    return habit;
  }
}

const doer = ({ from }: Deed): Seat => from;

function notePick(tallies: Map<Seat, Excess>, among: Seat[], chosen: Seat[], sign: 1 | -1): void {
  const chance = chosen.length / among.length;
  for (const seat of among) {
    const hit = Number(chosen.includes(seat));
    const tally = tallies.get(seat) ?? { count: 0, of: 0, excess: 0, variance: 0 };
    tally.count += hit;
    tally.of++;
    tally.excess += sign * (hit - chance);
    tally.variance += chance * (1 - chance);
    tallies.set(seat, tally);
  }
}

/** Were the giver's yeses dealt out at random, this seat's would be hypergeometric. */
function answerExcess(answers: Map<Seat, Tally>, to: Seat): Excess | null {
  const own = answers.get(to);
  if (!own) return null;
  let [yeses, all] = [0, 0];
  for (const { count, of } of answers.values()) {
    yeses += count;
    all += of;
  }
  const { count, of } = own;
  const rate = yeses / all;
  const variance = (of * rate * (1 - rate) * (all - of)) / Math.max(1, all - 1);
  return { count, of, excess: count - of * rate, variance };
}
