import type { Seat } from "@/lib/engine/seat";
import type { Lineup } from "./occupancy";
import type { Table } from "../table";

/** Bots are named after objects, so that nobody takes one for a classmate. */
const BOT_NAMES = (
  "Ficus Toner Memo Stapler Kettle Binder Lanyard Pager Mug Fax Doodle Swivel Inbox Biro Cactus " +
  "Ledger Bagel Dongle Folio Gadget Jotter Laser Modem Nib Pixel Quill Ruler Sprocket Tack"
).split(" ");

/**
 * Who has a seat, or had it in an earlier lineup. A bot's name depends on nothing but its place, so
 * that it does not give away its style.
 */
export function seatName(
  table: Table,
  seat: Seat,
  nameOf: (participantId: string) => string,
  lineup?: Lineup,
): string {
  const { person, bot } = table.occupancy.occupant(seat, lineup);
  if (person !== null) return bot === null ? nameOf(person) : `Bot for ${nameOf(person)}`;
  return (
    BOT_NAMES[((table.number - 1) * table.occupancy.seatCount + seat - 1) % BOT_NAMES.length] ??
    "Bot"
  );
}
