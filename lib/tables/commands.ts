// What each command would add to a table's log, or why it is refused. Nothing here changes a thing.

import type { AllianceAct } from "@/lib/engine/alliances/events";
import { dealStyles, MIXED_STYLE, planFor, RANDOM_STYLE } from "@/lib/engine/bots/bot";
import { decide, type Input, type Move } from "@/lib/engine/decide";
import type { Random } from "@/lib/engine/random";
import { accept, refuse, type Result } from "@/lib/engine/result";
import type { Seat } from "@/lib/engine/seat";
import type { LoggedEvent, TableEvent } from "./log/events";
import type { InstructorCommand } from "./requests";
import { seatsOpenTo, type Table } from "./table";

/**
 * Anything that can be asked of a table. A `StudentCommand` or an `InstructorCommand` is the part that
 * a browser may send, and the server adds a student's seat. The table passes on what concerns the
 * game as an `Input`. A player's input is a `Move`: a free act, or the game's `Choice` at a prompt.
 */
export type Command =
  | InstructorCommand
  | { type: "move"; seat: Seat; move: Move; text?: string }
  /** `text` is the name typed for a proposed alliance. */
  | { type: "alliance"; seat: Seat; act: AllianceAct; text?: string }
  | { type: "raise-hand"; seat: Seat; raised: boolean }
  | { type: "wake"; seat: Seat }
  | { type: "seat-person"; participant: string; seat: Seat }
  | { type: "stretch-timers"; stretch: number }
  | { type: "expire"; timer: string }
  | { type: "idle-pause" }
  | { type: "unwatched-pause" }
  | { type: "halt" }
  | { type: "reveal" };

type Decision = Result<LoggedEvent[]>;

/** No events means that things already stand as the command wants them. */
const when = (needed: boolean, event: TableEvent): Decision => accept(needed ? [event] : []);
const just = (event: TableEvent): Decision => accept([event]);

/** `id` is unique at its table. It is also the id of any text that the command brings. */
export function decideCommand(
  table: Table,
  id: string,
  command: Command,
  random: Random,
): Decision {
  if ("seat" in command && !table.hasSeat(command.seat))
    return refuse("This table has no such seat.");
  if (table.log.damaged && command.type !== "stop" && command.type !== "reveal")
    return refuse("This table’s record is damaged, so its game can only be stopped.");
  switch (command.type) {
    case "announce":
      return just({ type: "table/announced", label: id });
    case "mute":
      return when(table.controls.muted.has(command.seat) !== command.muted, {
        type: "table/seat-muted",
        seat: command.seat,
        muted: command.muted,
      });
    case "remove-message":
      return table.journal.hasMessage(command.message) || table.userTexts.has(command.message)
        ? just({ type: "table/message-removed", message: command.message })
        : refuse("That message is not at this table.");
    case "raise-hand":
      return when(table.attention.hands.has(command.seat) !== command.raised, {
        type: "table/hand-raised",
        seat: command.seat,
        raised: command.raised,
      });
    case "lower-hand":
      return when(table.attention.hands.has(command.seat), {
        type: "table/hand-answered",
        seat: command.seat,
      });
    case "reveal":
      if (!table.isOver) return refuse("This table is still in play.");
      return accept(table.game.reveal && table.awaitsReveal ? [table.game.reveal.event] : []);
    default:
      return table.isOver ? refuse("This game is over.") : decideInPlay(table, id, command, random);
  }
}

type InPlay = Exclude<
  Command,
  { type: "announce" | "mute" | "remove-message" | "raise-hand" | "lower-hand" | "reveal" }
>;

function decideInPlay(table: Table, id: string, command: InPlay, random: Random): Decision {
  const { pause } = table.clock;
  const play = (input: Input, ...before: TableEvent[]): Decision => {
    const decided = decide(table.game, table.match.state, input, random);
    return decided.ok ? accept([...before, ...decided.value]) : decided;
  };

  switch (command.type) {
    case "move": {
      const { seat, move, text } = command;
      if (pause) return refuse("The game is paused.");
      if (!text) return play({ type: "move", seat, move });
      return table.controls.muted.has(seat)
        ? refuse("The instructor has muted you, so you cannot send words of your own.")
        : play({ type: "move", seat, move, label: id });
    }
    case "expire":
      return pause ? refuse("The game is paused.") : play(command);
    case "alliance": {
      const { seat, act, text } = command;
      if (pause) return refuse("The game is paused.");
      if (text === undefined) return table.match.decideAlliance(seat, act, random);
      if (act.type !== "propose") return refuse("An alliance is named when it is proposed.");
      if (table.controls.muted.has(seat)) return refuse("You are muted, so leave the name empty.");
      return table.match.decideAlliance(seat, { ...act, label: id }, random);
    }
    case "answer-for": {
      const move = standInMove(table, command.seat, random);
      if (!move) return refuse("That player has nothing to answer now.");
      return play(
        { type: "move", seat: command.seat, move },
        { type: "table/answered-for", seat: command.seat },
      );
    }
    case "last-round":
      return table.controls.lastRound
        ? accept([])
        : play(command, { type: "table/last-round-called" });
    case "stop":
      return just({ type: "table/stopped" });

    case "pause":
      return when(pause?.why !== "instructor" || command.text !== null, {
        type: "table/paused",
        why: "instructor",
        label: command.text === null ? null : id,
      });
    case "idle-pause":
      return when(!pause, { type: "table/paused", why: "idle", label: null });
    case "unwatched-pause":
      return when(!pause, { type: "table/paused", why: "unwatched", label: null });
    case "halt":
      return when(pause?.why !== "fault", { type: "table/paused", why: "fault", label: null });
    case "resume":
      return when(pause !== null, { type: "table/resumed" });
    case "wake":
      return pause && pause.why !== "idle" && pause.why !== "unwatched"
        ? refuse("Only the instructor can end this pause.")
        : when(pause !== null, { type: "table/resumed" });
    case "set-pace":
      return when(!table.onPaper && table.controls.pace !== command.pace, {
        type: "table/pace-set",
        pace: command.pace,
      });
    case "stretch-timers":
      return when(table.clock.stretch !== command.stretch, {
        type: "table/timers-stretched",
        stretch: command.stretch,
      });
    case "add-time":
      if (command.to === "clock" && table.clock.shownBell() === null)
        return refuse("No clock is running.");
      if (command.to === "question" && table.clock.expiries().length === 0)
        return refuse("No timer is running.");
      return just({ type: "table/time-added", to: command.to, ms: command.minutes * 60_000 });

    case "seat-bot":
      if (table.onPaper) return refuse("No bot can sit at a table that plays on paper.");
      return when(table.botAt(command.seat) === null, {
        type: "table/seat-handed",
        seat: command.seat,
        holder: { bot: sensibleStyle(table, random) },
      });
    case "seat-person": {
      const { participant, seat } = command;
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
