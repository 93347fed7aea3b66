import type { Seat } from "@/lib/engine/seat";
import type { When } from "@/lib/engine/report/relationships";

type Point = Pick<When, "event" | "turn">;

/** One unbroken stretch in which a person held a seat. */
export interface Stint {
  person: string;
  seat: Seat;
  from: Point;
  /** Null if they had it to the end. */
  to: Point | null;
}

/** Who held one seat when, as "Ana, then a bot from turn 3". Null if it never changed hands. */
export function handoversAt(
  stints: readonly Stint[],
  seat: Seat,
  nameOf: (personId: string) => string,
  step: string,
): string | null {
  const spells = stints
    .filter((stint) => stint.seat === seat)
    .flatMap(({ person, from, to }, index, all) => [
      ...(index === 0 && from.event > 0 ? [{ who: "A bot", from }] : []),
      { who: nameOf(person), from },
      // A bot that handed the seat straight on is not worth a mention.
      ...(to && to.event !== all[index + 1]?.from.event ? [{ who: "a bot", from: to }] : []),
    ])
    .filter(({ who }, index, all) => who !== all[index - 1]?.who);
  const [first, ...later] = spells;
  if (!first || later.length === 0) return null;
  return [first.who, ...later.map(({ who, from }) => `${who} from ${step} ${from.turn}`)].join(
    ", then ",
  );
}
