import type { Seat } from "@/lib/engine/seat";
import type { Table } from "./table";

/** Things that nobody could take for a classmate. */
const BOT_NAMES = (
  "Ficus Toner Memo Stapler Kettle Binder Lanyard Pager Mug Fax Doodle Swivel Inbox Biro Cactus " +
  "Ledger Bagel Dongle Folio Gadget Jotter Laser Modem Nib Pixel Quill Ruler Sprocket Tack"
).split(" ");

/** A bot's name depends on nothing but its place, so that it does not give away its style. */
export function seatName(
  table: Table,
  seat: Seat,
  nameOf: (participantId: string) => string,
): string {
  const holder = table.holders[seat - 1];
  if (holder && "participant" in holder) return nameOf(holder.participant);
  return (
    BOT_NAMES[((table.number - 1) * table.holders.length + seat - 1) % BOT_NAMES.length] ?? "Bot"
  );
}
