import type { TableHandle } from "@/app/_games/screens";
import { namesIn, plainText, type TableNames } from "@/app/_ui/table/seats";
import { isFormed } from "@/lib/engine/alliances/state";
import { textIdsIn, whoAll } from "@/lib/engine/phrase";
import { atSeat, type Seat } from "@/lib/engine/seat";
import type { MessageItem } from "@/lib/tables/journal";
import type { Channel } from "@/lib/tables/talk";

export interface OpenChannel {
  /** The same whoever is in a group. */
  key: string;
  label: string;
  channel: Channel;
}

const keyOf = (channel: object): string => JSON.stringify({ ...channel, readers: undefined });
const readersOf = (channel: Channel): number[] => ("readers" in channel ? channel.readers : []);

export const EVERYONE = keyOf({ type: "table" });

export function channelsOpenTo(
  { talk, occupants, seat, alliances }: TableHandle,
  names: TableNames,
): OpenChannel[] {
  const open = (label: string, channel: Channel): OpenChannel => ({
    key: keyOf(channel),
    label,
    channel,
  });
  const playersAt = (seats: Seat[]): number[] =>
    seats.flatMap((each) => atSeat(occupants, each).player ?? []);
  const allied = alliances
    .filter((each) => isFormed(each) && each.members.includes(seat))
    .map(({ id, name, members }) => {
      const readable = textIdsIn(name).every((label) => label in names.userTexts);
      const title = readable ? name : `with ${whoAll(members.filter((each) => each !== seat))}`;
      return open(`Only the alliance ${plainText(title, names)}`, {
        type: "alliance",
        alliance: id,
        readers: playersAt(members),
      });
    });
  const people = occupants.flatMap(({ name, bot, player }, index) =>
    bot || !player || index + 1 === seat
      ? []
      : open(`Only ${name}`, { type: "private", to: player }),
  );
  return [
    open("Everyone at the table", { type: "table" }),
    ...(talk.team
      ? [open(`Only ${talk.team.name}`, { type: "team", readers: playersAt(talk.team.seats) })]
      : []),
    ...(talk.inPrivate ? [...allied, ...people] : []),
  ];
}

/** The key of the channel that answers a message in private. Null for one to the whole table. */
export function replyKey(
  { channel, seat, lineup }: MessageItem,
  { alliances }: TableHandle,
  names: TableNames,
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
      const then = namesIn(names, lineup);
      const { player } = atSeat(then.occupants, seat === then.me ? channel.to : seat);
      return player ? keyOf({ type: "private", to: player }) : null;
    }
  }
}

/** The channel as it was picked, unless it has gone or has a new reader. Then `doubt` says which. */
export function pickedAmong(
  channels: OpenChannel[],
  picked: Channel,
  { occupants, seatChanges }: TableHandle,
): { open?: OpenChannel; doubt?: string } {
  const everyone = [...occupants, ...seatChanges.map(({ former }) => former)];
  const nameOf = (number: number): string | undefined =>
    everyone.find(({ bot, player }) => !bot && player === number)?.name;
  const open = channels.find(({ key }) => key === keyOf(picked));
  if (!open) return picked.type === "private" ? { doubt: `${nameOf(picked.to)} is not here.` } : {};
  const added = readersOf(open.channel).find((each) => !readersOf(picked).includes(each));
  return added ? { doubt: `${nameOf(added)} has joined.` } : { open };
}
