import { who } from "@/lib/engine/phrase";
import type { Poll } from "@/lib/engine/ties";
import type { Table } from "./course";

/** A show of hands is open, so every viewer is told the same. */
export function polls({ state }: Table): Poll[] {
  return state.rounds
    .filter(({ scapegoat }) => (scapegoat ? scapegoat.how !== "default" : state.phase === "point"))
    .map(({ number, whisperers, pointers, scapegoat }) => ({
      turn: number,
      about: "Scapegoat",
      voters: whisperers,
      cast: pointers.length,
      ballots: pointers.map(({ seat, at }) => ({ voter: seat, choice: at })),
      result: scapegoat && `${who(scapegoat.seat)} picked`,
    }));
}
