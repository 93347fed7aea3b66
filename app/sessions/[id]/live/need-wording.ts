// The wording of each item under Needs you, and the button that deals with it.

import {
  Clock,
  Crosshair,
  Flag,
  Hand,
  MessageSquareOff,
  Moon,
  PenOff,
  TriangleAlert,
  UserPlus,
  WifiOff,
  type LucideIcon,
} from "lucide-react";
import type { Confirmation } from "@/app/_ui/controls/confirm-button";
import { listOf, who, whoAll, type Phrase } from "@/lib/engine/phrase";
import type { Need } from "@/lib/live/console/console-screen";
import type { SeatOffer } from "@/lib/sessions/seating/seat-offers";
import type { InstructorCommand } from "@/lib/tables/requests";

export type Remedy = { label: string; confirm?: Omit<Confirmation, "onConfirm"> } & (
  { commands: InstructorCommand[] } | { person: string; offer: SeatOffer } | { page: string }
);

export interface WordedNeed {
  /** Stays the same for as long as it is the same problem. */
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

function wordOffer({ table, vacancy, owner }: SeatOffer): string {
  if (vacancy === "own") return `A bot has theirs, at table ${table}`;
  if (vacancy === "free") return `A bot’s is free at table ${table}`;
  const gone = vacancy === "kept" ? "is away from" : "has left";
  return `${owner} ${gone} table ${table}`;
}

/** A seat whose player may come back for it is given only after a question. */
function seating(person: string, name: string, offer: SeatOffer): Remedy {
  const { owner, table, vacancy } = offer;
  const confirm = {
    question: `Give ${name} the seat of ${owner}?`,
    consequence: `A bot is keeping it at table ${table}. If ${owner} comes back, they will be told, and will wait for another.`,
    confirmLabel: "Give the seat",
  };
  return { label: "Give a seat", person, offer, ...(vacancy === "kept" && { confirm }) };
}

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
              commands: [{ type: "stop" }],
            }
          : { label: "Try again", commands: [{ type: "resume" }] },
      };
    case "hand":
      return {
        ...urgent,
        icon: Hand,
        tag: "Hand up",
        text: `${who(need.seat)} raised a hand`,
        remedy: { label: "On my way", commands: [{ type: "lower-hand", seat: need.seat }] },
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
          commands: need.seats.map((seat) => ({ type: "answer-for", seat })),
        },
      };
    case "stand-in":
      return {
        ...urgent,
        icon: PenOff,
        tag: "One missing",
        text: `A bot cannot sign for ${who(need.seat)}`,
        remedy: { label: "Look", page: `live/${need.table}` },
      };
    case "unrecorded":
      return {
        ...urgent,
        icon: PenOff,
        tag: "No score",
        text: "Nothing recorded. Anyone there can take the score sheet",
        remedy: { label: "Look", page: `live/${need.table}` },
      };
    case "idle":
    case "unwatched":
      return {
        ...urgent,
        icon: Moon,
        tag: "Idle",
        text: `Paused, since nobody ${need.kind === "idle" ? "moved" : "was watching the bots"}`,
        remedy: { label: "Resume", commands: [{ type: "resume" }] },
      };
    case "gone":
      return {
        ...urgent,
        icon: WifiOff,
        tag: "One gone",
        text: `${who(need.seat)} went offline`,
        remedy: { label: "Hand to a bot", commands: [{ type: "seat-bot", seat: need.seat }] },
      };
    case "unseated":
      return {
        ...(need.offer ? urgent : mild),
        // So that one who was dismissed comes back when a seat falls free.
        key: [need.person, need.offer?.table, need.offer?.seat].join(),
        icon: UserPlus,
        tag: "",
        text: `has no seat. ${need.offer ? wordOffer(need.offer) : "None is free for them"}`,
        remedy: need.offer && seating(need.person, need.name, need.offer),
      };
    case "silent":
      return {
        ...mild,
        icon: MessageSquareOff,
        tag: "One silent",
        text: `${who(need.seat)} silent for ${need.rounds} rounds`,
        remedy: { label: "Hand to a bot", commands: [{ type: "seat-bot", seat: need.seat }] },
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
