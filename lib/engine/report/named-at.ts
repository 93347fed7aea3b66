// Where a seat changed hands, a sentence about one moment names whoever sat there then.

import { who, withNames, type Phrase } from "../phrase";
import type { RecordedOccupant, TableRecord } from "./report";
import type { Seat } from "../seat";

type Seating = Pick<TableRecord, "occupants">;

const latest = (
  { occupants = [] }: Seating,
  seat: Seat,
  fits: (occupant: RecordedOccupant) => boolean,
): string | undefined =>
  occupants.findLast((occupant) => occupant.seat === seat && fits(occupant))?.name;

/**
 * `acted` gives an earlier event for any seat whose move came before it was shown, such as a card's
 * player.
 */
export function namedAt(
  record: Seating,
  phrase: Phrase,
  event: number,
  acted: Record<Seat, number> = {},
): Phrase {
  return withNames(phrase, (seat) =>
    latest(record, seat, ({ since }) => !since || since.event < (acted[seat] ?? event)),
  );
}

/** Names whoever had the seat at all of these events, if one did. A stand-in counts as its person. */
export function namedOver(record: Seating, seat: Seat, events: number[]): Phrase {
  const names = new Set(
    events.map((event) =>
      latest(record, seat, ({ since, bot }) => !since || (!bot && since.event < event)),
    ),
  );
  return withNames(who(seat), () => (names.size === 1 ? [...names][0] : undefined));
}

export function namedAtTime(record: Seating, phrase: Phrase, at: number): Phrase {
  return withNames(phrase, (seat) =>
    latest(record, seat, ({ since }) => !since || (since.at ?? 0) <= at),
  );
}

/** A result goes to the last person in the seat, even if a bot saw out the game for them. */
export function namedAtEnd(record: Seating, phrase: Phrase): Phrase {
  return withNames(phrase, (seat) => latest(record, seat, ({ bot }) => !bot));
}
