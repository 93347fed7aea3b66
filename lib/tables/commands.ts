// What each command would add to a table's log, or why it is refused. Nothing here changes a thing.

import type { AllianceAct } from "@/lib/engine/alliances/events";
import { dealStyles, MIXED_STYLE, planFor, RANDOM_STYLE } from "@/lib/engine/bots/bot";
import { decide, type Input, type Move } from "@/lib/engine/decide";
import type { Random } from "@/lib/engine/random";
import { accept, refuse, type Result } from "@/lib/engine/result";
import type { By, Seat } from "@/lib/engine/seat";
import type { LoggedEvent, TableEvent } from "./log/events";
import type { Control } from "./requests";
import type { Table } from "./table";
import { seatsOpenTo } from "./seats/vacancies";

export type Order =
  | Control
  | { type: "move"; seat: Seat; move: Move; text?: string }
  /** `text` is the name typed for a proposed alliance. */
  | { type: "alliance"; seat: Seat; act: AllianceAct; text?: string }
  | { type: "raise-hand"; seat: Seat; raised: boolean }
  | { type: "wake"; seat: Seat }
  | { type: "seat-person"; participant: string; seat: Seat }
  | { type: "stretch-timers"; stretch: number }
  | { type: "expire"; timer: string }
  | { type: "doze" }
  | { type: "halt" };

export interface Command {
  /** Unique at its table. It is also the label of any text that the command brings. */
  id: string;
  by: By;
  order: Order;
}

type Decision = Result<LoggedEvent[]>;

/** No events means that things already stand as the command wants them. */
const when = (needed: boolean, event: TableEvent): Decision => accept(needed ? [event] : []);
const just = (event: TableEvent): Decision => accept([event]);

export function decideCommand(table: Table, command: Command, random: Random): Decision {
  const { id, order } = command;
  if ("seat" in order && !table.hasSeat(order.seat)) return refuse("This table has no such seat.");
  if (table.damaged && order.type !== "stop")
    return refuse("This table’s record is damaged, so its game can only be stopped.");
  switch (order.type) {
    case "announce":
      return just({ type: "table/announced", label: id });
    case "mute":
      return when(table.muted.has(order.seat) !== order.muted, {
        type: "table/seat-muted",
        seat: order.seat,
        muted: order.muted,
      });
    case "remove-message":
      return table.journal.hasMessage(order.message) || table.labels.has(order.message)
        ? just({ type: "table/message-removed", message: order.message })
        : refuse("That message is not at this table.");
    case "raise-hand":
      return when(table.hands.has(order.seat) !== order.raised, {
        type: "table/hand-raised",
        seat: order.seat,
        raised: order.raised,
      });
    case "lower-hand":
      return when(table.hands.has(order.seat), { type: "table/hand-answered", seat: order.seat });
    default:
      return table.isOver ? refuse("This game is over.") : decideInPlay(table, id, order, random);
  }
}

type InPlay = Exclude<
  Order,
  { type: "announce" | "mute" | "remove-message" | "raise-hand" | "lower-hand" }
>;

function decideInPlay(table: Table, id: string, order: InPlay, random: Random): Decision {
  const { pause } = table.clock;
  const play = (input: Input, ...before: TableEvent[]): Decision => {
    const decided = decide(table.game, table.match.state, input, random);
    return decided.ok ? accept([...before, ...decided.value]) : decided;
  };

  switch (order.type) {
    case "move": {
      const { seat, move, text } = order;
      if (pause) return refuse("The game is paused.");
      if (!text) return play({ type: "move", seat, move });
      return table.muted.has(seat)
        ? refuse("The instructor has muted you, so you cannot send words of your own.")
        : play({ type: "move", seat, move, label: id });
    }
    case "expire":
      return pause ? refuse("The game is paused.") : play(order);
    case "alliance": {
      const { seat, act, text } = order;
      if (pause) return refuse("The game is paused.");
      if (text === undefined) return table.match.decideAlliance(seat, act, random);
      if (act.type !== "propose") return refuse("An alliance is named when it is proposed.");
      if (table.muted.has(seat)) return refuse("You are muted, so leave the name empty.");
      return table.match.decideAlliance(seat, { ...act, label: id }, random);
    }
    case "answer-for": {
      const move = standInMove(table, order.seat, random);
      if (!move) return refuse("That player has nothing to answer now.");
      return play(
        { type: "move", seat: order.seat, move },
        { type: "table/answered-for", seat: order.seat },
      );
    }
    case "last-round":
      return table.lastRound ? accept([]) : play(order, { type: "table/last-round-called" });
    case "stop":
      return just({ type: "table/stopped" });

    case "pause":
      return when(pause?.why !== "instructor" || order.text !== null, {
        type: "table/paused",
        why: "instructor",
        label: order.text === null ? null : id,
      });
    case "doze":
      return when(!pause, { type: "table/paused", why: "idle", label: null });
    case "halt":
      return when(pause?.why !== "fault", { type: "table/paused", why: "fault", label: null });
    case "resume":
      return when(pause !== null, { type: "table/resumed" });
    case "wake":
      return pause && pause.why !== "idle"
        ? refuse("Only the instructor can end this pause.")
        : when(pause !== null, { type: "table/resumed" });
    case "set-pace":
      return when(table.pace !== order.pace, { type: "table/pace-set", pace: order.pace });
    case "stretch-timers":
      return when(table.clock.stretch !== order.stretch, {
        type: "table/timers-stretched",
        stretch: order.stretch,
      });
    case "add-time":
      if (order.to === "clock" && table.clock.bellAt() === null)
        return refuse("No clock is running.");
      if (order.to === "question" && table.clock.expiries().length === 0)
        return refuse("No timer is running.");
      return just({ type: "table/time-added", to: order.to, ms: order.minutes * 60_000 });

    case "seat-bot":
      return when(table.botAt(order.seat) === null, {
        type: "table/seat-handed",
        seat: order.seat,
        holder: { bot: sensibleStyle(table, random) },
      });
    case "seat-person": {
      const { participant, seat } = order;
      if (table.seatOf(participant) !== null) return accept([]);
      return seatsOpenTo(table, participant).includes(seat)
        ? just({ type: "table/seat-handed", seat, holder: { participant } })
        : refuse(refusalOfSeat(table, participant, seat));
    }
  }
}

function refusalOfSeat(table: Table, participant: string, seat: Seat): string {
  return table.botAt(seat) === null
    ? "Someone else has that seat now."
    : `They know the secrets of seat ${table.occupancy.ownSeat(participant)}, so they can have only that one here.`;
}

function sensibleStyle({ game }: Table, random: Random): string {
  return random.pick(dealStyles(game, MIXED_STYLE, 1, random));
}

/** What a bot would answer. It may do nothing else in a person's name, such as offer a trade. */
function standInMove(table: Table, seat: Seat, random: Random): Move | null {
  if (table.prompts(seat).every(({ optional }) => optional)) return null;
  const { state, histories, allies } = table.match;
  const witnessed = { state, histories, allies, standIns: [seat] };
  const plan = (style: string): Move | undefined =>
    planFor(table.game, witnessed, seat, style, random)?.move;
  return plan(sensibleStyle(table, random)) ?? plan(RANDOM_STYLE) ?? null;
}
