// Who may say what to whom. Talk is stored beside the log, so that a person can be erased.

import { z } from "zod";
import { isFormed } from "@/lib/engine/alliances/state";
import type { Phrase } from "@/lib/engine/phrase";
import { accept, refuse, type Result } from "@/lib/engine/result";
import type { Seat } from "@/lib/engine/seat";
import type { SeatOccupant } from "./seats/occupancy";
import type { Table } from "./table";

/** The numbers of the players whom the writer took to be in a group. */
const readers = z.array(z.number().int()).max(100);

export const channelSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("table") }),
  /** To a player's number, so that it cannot reach someone who has just been given their seat. */
  z.object({ type: z.literal("private"), to: z.number().int() }),
  z.object({ type: z.literal("team"), readers }),
  z.object({ type: z.literal("alliance"), alliance: z.string(), readers }),
]);

export type Channel = z.infer<typeof channelSchema>;

/** A private message keeps its reader's seat, and an alliance's the name, which outlasts it. */
export type Address =
  Exclude<Channel, { readers: unknown }> | { type: "team" } | { type: "alliance"; name: Phrase };

export interface Message {
  /** Also the command id of an entry with no events, which keeps its place in the log. */
  id: string;
  at: number;
  participantId: string;
  seat: Seat;
  channel: Address;
  /** The seats whose people, at that moment, may read it; empty for the whole table. */
  audience: Seat[];
  text: string;
}

type Delivery = Pick<Message, "channel" | "audience">;

/** Where what this seat says now would go, or why it may not say it. */
export function deliveryOf(table: Table, seat: Seat, channel: Channel): Result<Delivery> {
  if (table.controls.muted.has(seat)) return refuse("The instructor has muted you.");
  const { open, inPrivate, team } = table.talkRules(seat);
  if (!open) return refuse("Talk is closed just now.");
  if (channel.type === "table") return accept({ channel, audience: [] });
  if (channel.type === "team")
    return team
      ? toGroup(table, channel.readers, { channel: { type: "team" }, audience: team.seats })
      : refuse("You have no team to talk to.");

  if (!inPrivate) return refuse("This game has no private messages.");
  if (channel.type === "private") {
    const to = seatOfPlayer(table, channel.to);
    if (to === seat) return refuse("Pick another player to write to.");
    return to === null
      ? refuse("That player is not at the table now, so it was not sent.")
      : accept({ channel: { type: "private", to }, audience: [seat, to] });
  }
  const alliance = table.match.alliances.view(seat).find(({ id }) => id === channel.alliance);
  return alliance && isFormed(alliance) && alliance.members.includes(seat)
    ? toGroup(table, channel.readers, {
        channel: { type: "alliance", name: alliance.name },
        audience: alliance.members,
      })
    : refuse("You are not in that alliance.");
}

function toGroup({ occupancy }: Table, seen: number[], delivery: Delivery): Result<Delivery> {
  const isNew = ({ person, bot }: SeatOccupant): boolean =>
    person !== null && bot === null && !seen.includes(occupancy.playerNumber(person) ?? 0);
  return delivery.audience.some((seat) => isNew(occupancy.occupant(seat)))
    ? refuse("Someone new would read that, so it was not sent.")
    : accept(delivery);
}

function seatOfPlayer(table: Table, number: number): Seat | null {
  const person = table.people.find((id) => table.occupancy.playerNumber(id) === number);
  return person === undefined ? null : table.seatOf(person);
}
