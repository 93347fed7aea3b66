// How each need is put to the instructor, and what mends it.

import {
  Clock,
  Crosshair,
  Flag,
  Hand,
  MessageSquareOff,
  Moon,
  TriangleAlert,
  UserPlus,
  WifiOff,
  type LucideIcon,
} from "lucide-react";
import type { Confirmation } from "@/app/_ui/confirm-button";
import { listOf, who, whoAll, type Phrase } from "@/lib/engine/phrase";
import type { Need } from "@/lib/live/console-screen";
import type { Control } from "@/lib/tables/requests";
import type { Vacancy } from "@/lib/tables/vacancies";

export type Remedy = { label: string } & (
  | { orders: Control[]; confirm?: Omit<Confirmation, "onConfirm"> }
  | { seat: string }
  | { page: string }
);

export interface WordedNeed {
  /** Stays the same for as long as it is the same trouble. */
  key: string;
  icon: LucideIcon;
  /** For the table's card. */
  tag: string;
  urgent: boolean;
  table: number | null;
  text: Phrase;
  remedy: Remedy | null;
}

export const ANSWERING =
  "A bot makes this one move for them, and the table is told so. It cannot be taken back.";

const MOST_LISTED = 4;

const UNSEATED: Record<Vacancy, string> = {
  own: "has no seat. A bot has theirs",
  free: "has no seat",
  kept: "has no seat. Only a leaver’s is free",
  none: "has no seat. None is free until someone leaves",
};

export function wordNeed(need: Need): WordedNeed {
  const table = "table" in need ? need.table : null;
  const key = [need.kind, table, "seat" in need && need.seat, "since" in need && need.since].join();
  const urgent = { key, table, urgent: true };
  const mild = { key, table, urgent: false };
  switch (need.kind) {
    case "fault":
      return {
        ...urgent,
        icon: TriangleAlert,
        tag: "Fault",
        text: need.damaged ? "Its record is damaged" : "Paused by a fault in the app",
        remedy: need.damaged
          ? {
              label: "Stop",
              confirm: {
                question: "Stop this table?",
                consequence: "Its game ends where it stands, and the other tables play on.",
                confirmLabel: "Stop it",
              },
              orders: [{ type: "stop" }],
            }
          : { label: "Try again", orders: [{ type: "resume" }] },
      };
    case "hand":
      return {
        ...urgent,
        icon: Hand,
        tag: "Hand up",
        text: `${who(need.seat)} raised a hand`,
        remedy: { label: "On my way", orders: [{ type: "lower-hand", seat: need.seat }] },
      };
    case "stalled":
      return {
        ...urgent,
        icon: Clock,
        tag: "Stalled",
        text: `Waiting for ${whoAll(need.seats)}`,
        remedy: {
          label: "Answer",
          confirm: {
            question: "Answer for them?",
            consequence: ANSWERING,
            confirmLabel: "Answer for them",
          },
          orders: need.seats.map((seat) => ({ type: "answer-for", seat })),
        },
      };
    case "idle":
      return {
        ...urgent,
        icon: Moon,
        tag: "Idle",
        text: "Paused, since nobody moved",
        remedy: { label: "Resume", orders: [{ type: "resume" }] },
      };
    case "gone":
      return {
        ...urgent,
        icon: WifiOff,
        tag: "One gone",
        text: `${who(need.seat)} went offline`,
        remedy: { label: "Hand to a bot", orders: [{ type: "seat-bot", seat: need.seat }] },
      };
    case "unseated":
      return {
        ...(need.vacancy === "none" ? mild : urgent),
        // So that one who was dismissed comes back when a seat falls free.
        key: `${need.person} ${need.vacancy}`,
        icon: UserPlus,
        tag: "",
        text: UNSEATED[need.vacancy],
        remedy: need.vacancy === "none" ? null : { label: "Give a seat", seat: need.person },
      };
    case "silent":
      return {
        ...mild,
        icon: MessageSquareOff,
        tag: "One silent",
        text: `${who(need.seat)} silent for ${need.rounds} rounds`,
        remedy: { label: "Hand to a bot", orders: [{ type: "seat-bot", seat: need.seat }] },
      };
    case "picked-on":
      return {
        ...mild,
        icon: Crosshair,
        tag: "Picked on",
        text: `${who(need.seat)} picked on: ${need.times} hits in ${need.rounds} rounds`,
        remedy: { label: "Look", page: `live/${need.table}` },
      };
    case "finished": {
      const { length } = need.tables;
      const which =
        length > MOST_LISTED
          ? `${length} tables`
          : `${length > 1 ? "Tables" : "Table"} ${listOf(need.tables.map(String))}`;
      return {
        ...mild,
        key: `finished ${length}`,
        icon: Flag,
        tag: "",
        text: `${which} ${length > 1 ? "have" : "has"} finished`,
        remedy: { label: "Debrief", page: "debrief" },
      };
    }
  }
}
