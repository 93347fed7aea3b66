// Who may say what to whom. Talk is stored beside the log, so that a person can be erased.

import { z } from "zod";
import { accept, refuse, type Result } from "@/lib/engine/result";
import type { Seat } from "@/lib/engine/seat";
import type { Table } from "./table";

export const channelSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("table") }),
  z.object({ type: z.literal("private"), to: z.number().int() }),
  z.object({ type: z.literal("team") }),
]);

export type Channel = z.infer<typeof channelSchema>;

export interface Message {
  id: string;
  at: number;
  participantId: string;
  seat: Seat;
  channel: Channel;
  /** The seats that may read it; empty for the whole table. */
  audience: Seat[];
  text: string;
  /** The entry that it followed. */
  afterSequence: number;
}

/** The seats that would read what this seat says now, or why it may not. */
export function audienceOf(table: Table, seat: Seat, channel: Channel): Result<Seat[]> {
  if (table.muted.has(seat)) return refuse("The instructor has muted you.");
  const { open, inPrivate, team } = table.talkRules(seat);
  if (!open) return refuse("Talk is closed just now.");
  switch (channel.type) {
    case "table":
      return accept([]);
    case "team":
      return team ? accept(team.seats) : refuse("You have no team to talk to.");
    case "private":
      if (!inPrivate) return refuse("This game has no private messages.");
      return channel.to !== seat && table.hasSeat(channel.to)
        ? accept([seat, channel.to])
        : refuse("Pick another player to write to.");
  }
}
