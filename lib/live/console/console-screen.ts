// All that the console is sent. It may be mirrored to the room, so secrets come only on request.

import type { Session } from "@/lib/db/generated/client";
import type { About } from "@/lib/engine/game";
import type { Pace } from "@/lib/engine/pace";
import type { Topic } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";
import type { CheckAnswers } from "@/lib/sessions/launch/ready-check";
import type { Progress } from "@/lib/sessions/lesson/preparation";
import type { SeatOffer } from "@/lib/sessions/seating/seat-offers";
import type { JoinStatus } from "@/lib/sessions/joining/join-status";
import type { LineRef } from "@/lib/tables/bookmark";
import type { Lineup } from "@/lib/tables/seats/occupancy";
import type { Half } from "./experiment";
import type { TableScene } from "../screens";
import type { TableDetail } from "./table-detail";
import type { FlaggedMoment, StandingCoalition } from "./table-insight";

export const SECRETS_MS = 30_000;

export interface WatchedTable extends TableScene {
  pace: Pace;
  muted: Seat[];
  /** When its open question was asked. */
  waitingSince: number;
  /** The people and bots that it is waiting for. */
  awaited: Seat[];
  coalitions: Omit<StandingCoalition, "evidence">[];
  /** The latest few, oldest first. */
  moments: FlaggedMoment[];
  bookmarks: (LineRef & { note: string; lineup: Lineup })[];
}

export type Need =
  | { kind: "hand" | "gone"; table: number; seat: Seat; since: number }
  | { kind: "stalled"; table: number; seats: Seat[]; since: number }
  | { kind: "stand-in"; table: number; seat: Seat }
  | { kind: "unrecorded"; table: number; since: number }
  | { kind: "idle" | "unwatched"; table: number }
  | { kind: "fault"; table: number; damaged: boolean }
  | { kind: "unseated"; person: string; name: string; offer: SeatOffer | null }
  | { kind: "silent"; table: number; seat: Seat; rounds: number }
  | { kind: "picked-on"; table: number; seat: Seat; times: number; rounds: number }
  | { kind: "finished"; tables: number[] };

export interface FeedItem extends LineRef {
  topic: Topic | "moment";
  /** The title, when the item is a moment. */
  title?: string;
  table: number;
  lineup: Lineup;
  /** Orders a table's items of one instant. */
  index: number;
}

export interface ParticipantView {
  id: string;
  name: string;
  /** Their team on the class list. */
  group: string | null;
  joinStatus: JoinStatus;
  /** Whether their name is from the class list. */
  listed: boolean;
  /** Whether they are one of a course's students. */
  enrolled: boolean;
  extraTime: boolean;
  here: boolean;
  /** Whether they have opened a survey, and not yet sent it. */
  inSurvey: boolean;
  table: number | null;
  /** What they have done before the class, by the id of each scenario. */
  prepared: Record<string, Progress>;
}

export interface WatchedActivity {
  number: number;
  game: Pick<About, "id" | "title" | "freeForm">;
  awaitsReveal: boolean;
  tables: WatchedTable[];
  /** Empty unless its tables differ in their options. */
  experiment: Half[];
  needs: Need[];
  /** Keyed, so that a new line is a small change. */
  feed: Record<string, FeedItem>;
}

type SessionFacts = Pick<Session, "id" | "title" | "code" | "simulated" | "locked" | "pseudonyms">;

export interface ConsoleScreen extends SessionFacts {
  /** Whether the database is refusing moves. */
  unsaved: boolean;
  people: ParticipantView[];
  answers: CheckAnswers;
  /** Goes up when the seating plan is changed, in any browser. */
  planRevision: number;
  /** Its revision goes up when it is changed, in any browser. */
  lesson: { revision: number; games: number };
  activity: WatchedActivity | null;
  /** Of the table whose page is open. */
  detail: TableDetail | null;
  /** When the secrets in this screen lapse, or null if it has none. */
  secretsUntil: number | null;
}
