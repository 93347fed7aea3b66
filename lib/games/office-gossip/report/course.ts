// A game's finished rounds, with what the state does not keep: who acted, when, and every hand that
// was raised on the way.

import type { TableRecord } from "@/lib/engine/report";
import type { By, Seat } from "@/lib/engine/seat";
import type { Card } from "../cards";
import type { Verdict } from "../events";
import type { Round, Whisper } from "../state";
import type { OfficeGossip } from "../types";

export type Table = TableRecord<OfficeGossip>;

interface Stamp {
  by: By;
  time: number | null;
}

export interface Played extends Round {
  scapegoat: NonNullable<Round["scapegoat"]>;
  pile: Card[];
  verdict: Verdict;
  whispers: (Whisper & Stamp)[];
  moves: ({ seat: Seat; at: Seat | null } & Stamp)[];
  /** When the verdict came. */
  time: number | null;
}

export function roundsPlayed({ events, state }: Table): Played[] {
  const played: Played[] = [];
  let whispers: Played["whispers"] = [];
  let moves: Played["moves"] = [];
  for (const { event, by, at: time } of events) {
    if (event.type === "round-began") [whispers, moves] = [[], []];
    else if (event.type === "card-whispered") {
      whispers.push({ seat: event.seat, card: event.card, by, time });
    } else if (event.type === "seat-pointed") {
      moves.push({ seat: event.seat, at: event.at, by, time });
    } else if (event.type === "verdict-given") {
      const round = state.rounds[played.length];
      if (!round?.scapegoat || !round.pile) throw new Error("A verdict came before its pile.");
      const { scapegoat, pile } = round;
      played.push({ ...round, scapegoat, pile, verdict: event.verdict, whispers, moves, time });
    }
  }
  return played;
}

export const wasSlandered = ({ pile }: Played): boolean => pile.includes("slander");

/** The other seats that pointed at this one at any moment of the round. */
export function accusersOf({ moves }: Played, target: Seat): Seat[] {
  const accusers = moves.filter(({ seat, at }) => at === target && seat !== target);
  return [...new Set(accusers.map(({ seat }) => seat))];
}
