// A table's own state, in groups. Only `Table` changes it, and everything else reads it.

import type { Pace } from "@/lib/engine/pace";
import type { RecordedEvent } from "@/lib/engine/report/report";
import type { Seat } from "@/lib/engine/seat";
import type { LoggedEvent } from "./log/events";
import { Participation, Silences } from "./seats/participation";

/** How far the log has been folded in. */
export class LogState {
  sequence = 0;
  commandIds = new Set<string>();
  gameEvents: RecordedEvent<LoggedEvent>[] = [];
  /** Whether an entry could not be folded in. */
  damaged = false;
}

/** What the instructor has set. */
export class Controls {
  /** The id of its text. */
  announcement: string | null = null;
  lastRound = false;
  stopped = false;
  muted = new Set<Seat>();

  constructor(public pace: Pace) {}
}

/** Who is taking part, and who or what is being waited for. */
export class Attention {
  /** What the table is waiting on. A pause starts the wait again. */
  question = { id: "", standardMs: 0, since: 0 };
  /** Each raised hand, with when it went up. */
  hands = new Map<Seat, number>();
  silences = new Silences();
  participation = new Participation();

  /** `attendedAt` is when a person last did anything, or the table last got going. */
  constructor(public attendedAt: number) {}
}

export type ReadOnly<Group> = {
  readonly [Key in keyof Group]: Group[Key] extends Map<infer Id, infer Value>
    ? ReadonlyMap<Id, Value>
    : Group[Key] extends Set<infer Member>
      ? ReadonlySet<Member>
      : Readonly<Group[Key]>;
};
