import type { Phrase } from "../phrase";
import type { Seat } from "../seat";

/** What a seat may ask for. `label` finds a typed name; without one, a name is chosen. */
export type AllianceAct =
  | { type: "propose"; to: Seat[]; secret: boolean; label?: string }
  | { type: "invite" | "withdraw"; alliance: string; to: Seat }
  /** `members` are those whom the guest saw in it. A bot, which sees it as it is, names none. */
  | { type: "accept"; alliance: string; members?: Seat[] }
  | { type: "decline" | "leave"; alliance: string };

/** These share a table's one log with the game's own events, and no game reads them. */
export type AllianceEvent = { alliance: string } & (
  | { type: "alliance/proposed"; seat: Seat; name: Phrase; secret: boolean; aloud: boolean }
  | { type: "alliance/invited"; from: Seat; to: Seat; round: number }
  | { type: "alliance/withdrawn"; from: Seat; to: Seat }
  | { type: "alliance/declined"; from: Seat; to: Seat; round: number }
  | { type: "alliance/joined"; seat: Seat }
  | { type: "alliance/left"; seat: Seat }
);

export function isAllianceEvent(event: { type: string }): event is AllianceEvent {
  return event.type.startsWith("alliance/");
}
