// All that the console is sent. It may be mirrored to the room, so secrets come only on request.

import type { Pace } from "@/lib/engine/pace";
import type { Line } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";
import type { TableScene } from "./screens";

export const SECRETS_MS = 30_000;

export interface WatchedTable extends TableScene {
  pace: Pace;
  muted: Seat[];
  /** When the table last saw anything happen. */
  quietSince: number;
}

export interface FeedItem extends Line {
  table: number;
  at: number;
  /** Its place in its table's history. */
  index: number;
}

export interface Attendee {
  id: string;
  name: string;
  here: boolean;
  table: number | null;
}

export interface WatchedActivity {
  number: number;
  game: { id: string; title: string };
  tables: WatchedTable[];
  /** Keyed, so that a new line is a small change. */
  feed: Record<string, FeedItem>;
}

export interface ConsoleScreen {
  id: string;
  title: string;
  code: string;
  simulated: boolean;
  people: Attendee[];
  activity: WatchedActivity | null;
  /** When the secrets in this screen lapse, or null if it has none. */
  secretsUntil: number | null;
}
