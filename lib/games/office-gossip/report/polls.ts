import { who } from "@/lib/engine/phrase";
import { namedAt } from "@/lib/engine/report/named-at";
import type { Poll } from "@/lib/engine/report/relationships";
import { accountOf, type Table } from "./account";

/** A show of hands is open, so every viewer is told the same. */
export function polls(record: Table): Poll[] {
  return accountOf(record)
    .rounds.filter(({ scapegoat }) => scapegoat?.how !== "default")
    .map(({ number, whisperers, pointers, scapegoat, pickedAt }) => ({
      turn: number,
      about: "Scapegoat",
      voters: whisperers,
      cast: pointers.length,
      ballots: pointers.map(({ seat, at }) => ({ voter: seat, choice: at })),
      result:
        scapegoat && namedAt(record, `${who(scapegoat.seat)} picked`, pickedAt?.event ?? Infinity),
    }));
}
