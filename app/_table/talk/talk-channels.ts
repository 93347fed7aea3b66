// Whom a student can write to, and where a reply to a message would go.

import type { TableHandle } from "@/app/_games/screens";
import { namesIn, plainText, type TableNames } from "@/app/_ui/table/seats";
import { isFormed } from "@/lib/engine/alliances/state";
import { textIdsIn, whoAll } from "@/lib/engine/phrase";
import { atSeat } from "@/lib/engine/seat";
import type { MessageItem } from "@/lib/tables/journal";
import type { Channel } from "@/lib/tables/talk";

export interface OpenChannel {
  /** Stays the same for as long as the same people are meant. */
  key: string;
  label: string;
  channel: Channel;
}

const keyOf = (channel: Channel): string => JSON.stringify(channel);

export const EVERYONE = keyOf({ type: "table" });

export function channelsOpenTo(
  { talk, occupants, seat, alliances }: TableHandle,
  cast: TableNames,
): OpenChannel[] {
  const open = (label: string, channel: Channel): OpenChannel => ({
    key: keyOf(channel),
    label,
    channel,
  });
  const allied = alliances
    .filter((each) => isFormed(each) && each.members.includes(seat))
    .map(({ id, name, members }) => {
      const readable = textIdsIn(name).every((label) => label in cast.userTexts);
      const title = readable ? name : `with ${whoAll(members.filter((each) => each !== seat))}`;
      return open(`Only the alliance ${plainText(title, cast)}`, {
        type: "alliance",
        alliance: id,
      });
    });
  const people = occupants.flatMap(({ name, bot, player }, index) =>
    bot || !player || index + 1 === seat
      ? []
      : open(`Only ${name}`, { type: "private", to: player }),
  );
  return [
    open("Everyone at the table", { type: "table" }),
    ...(talk.team ? [open(`Only ${talk.team.name}`, { type: "team" })] : []),
    ...(talk.inPrivate ? [...allied, ...people] : []),
  ];
}

/** The key of the channel that answers a message in private. Null for one to the whole table. */
export function replyKey(
  { channel, seat, lineup }: MessageItem,
  { alliances }: TableHandle,
  cast: TableNames,
): string | null {
  switch (channel.type) {
    case "table":
      return null;
    case "team":
      return keyOf(channel);
    case "alliance": {
      const [alliance, namesake] = alliances.filter(({ name }) => name === channel.name);
      return alliance && !namesake ? keyOf({ type: "alliance", alliance: alliance.id }) : null;
    }
    case "private": {
      const then = namesIn(cast, lineup);
      const { player } = atSeat(then.occupants, seat === then.me ? channel.to : seat);
      return player ? keyOf({ type: "private", to: player }) : null;
    }
  }
}

/** The name of the person whom a channel's key means, if they have ever sat at this table. */
export function personMeantBy(key: string, { occupants, seatChanges }: TableHandle): string | null {
  const everyone = [...occupants, ...seatChanges.map(({ former }) => former)];
  const meant = everyone.find(
    ({ bot, player }) => !bot && player && keyOf({ type: "private", to: player }) === key,
  );
  return meant?.name ?? null;
}
