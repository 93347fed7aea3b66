// The latest rounds, seat by seat, for the replay.

import type { MatrixCell } from "@/lib/charts/matrix/chart";
import { who } from "@/lib/engine/phrase";
import type { Board } from "@/lib/engine/report/report";
import type { Seat } from "@/lib/engine/seat";
import type { View } from "../view";
import { playCell } from "./table-charts";

const ROUNDS_SHOWN = 3;

export function board({ seats, rounds, round, dossiers, setup, benched }: View): Board | null {
  if (round === 0) return null;
  const numbers = Array.from({ length: round }, (_, index) => index + 1).slice(-ROUNDS_SHOWN);

  function card(seat: Seat, number: number): MatrixCell | null {
    const opened = rounds[number - 1];
    if ((opened?.benched ?? benched).includes(seat)) {
      return { text: "Bench", tone: "neutral", weight: 1 };
    }
    const dossier = dossiers.find((each) => each.seat === seat);
    const play = opened ? dossier?.plays[number - 1] : dossier?.sealedPlay;
    return play ? playCell(play, opened?.books, setup.roaming) : null;
  }

  function ballot(seat: Seat, number: number): MatrixCell | null {
    const cast = rounds[number - 1]?.vote?.ballots.find(({ voter }) => voter === seat);
    return cast ? { text: who(cast.target), tone: "neutral", weight: 0 } : null;
  }

  return {
    title: "Each player’s latest cards and votes",
    rowLabel: "Player",
    columnLabel: "",
    rows: seats.map(({ seat }) => who(seat)),
    columns: numbers.flatMap((number) => [`Round ${number}`, "Voted to bench"]),
    cells: seats.map(({ seat }) => numbers.flatMap((n) => [card(seat, n), ballot(seat, n)])),
  };
}
