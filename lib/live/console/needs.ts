// What needs the instructor, most urgent first. It is built from what the whole table knows.

import { sortBy } from "es-toolkit";
import type { Seat } from "@/lib/engine/seat";
import type { LiveSession } from "@/lib/sessions/live-session";
import { bestOffer } from "@/lib/sessions/seating/seat-offers";
import type { Table } from "@/lib/tables/table";
import { uptime } from "@/lib/uptime";
import type { Need } from "./console-screen";
import { insightOf } from "./table-insight";

/** Or half of the standard time, for a question that is meant to be talked over. */
const STALLED_MS = 45_000;
/** Longer than it takes Wi-Fi to come back. */
const GONE_MS = 15_000;
/** Several turns at a paper table. */
const UNRECORDED_MS = 3 * 60_000;
const SILENT_ROUNDS = 2;

const URGENCY: Need["kind"][] = [
  "fault",
  "hand",
  "stalled",
  "stand-in",
  "unrecorded",
  "idle",
  "unwatched",
  "gone",
  "unseated",
  "silent",
  "picked-on",
  "finished",
];

export function needsOf(session: LiveSession): Need[] {
  const tables = session.tables.map(({ table }) => table);
  const needs = session.tables.flatMap((running) => [
    ...hands(running.table),
    ...(running.attempt((table) => (table.isOver ? [] : troubles(session, table))) ?? []),
  ]);

  if (tables.some((table) => !table.isOver)) {
    for (const { id, name } of session.participants.values()) {
      if (!session.presence.isHere(id) || session.tableOf(id)) continue;
      needs.push({ kind: "unseated", person: id, name, offer: bestOffer(session, id) });
    }
  }
  const finished = tables
    .filter((table) => table.isOver && !table.controls.stopped)
    .map(({ number }) => number);
  if (finished.length > 0) needs.push({ kind: "finished", tables: finished });

  const since = (need: Need): number => ("since" in need ? need.since : 0);
  return sortBy(needs, [({ kind }) => URGENCY.indexOf(kind), since]);
}

function hands({ number: table, attention: { hands: raised } }: Table): Need[] {
  return [...raised].map(([seat, since]) => ({ kind: "hand", table, seat, since }));
}

function goneSince({ presence }: LiveSession, { clock }: Table, person: string): number | null {
  const gone = presence.goneSince(person);
  // Laptops sleep through a pause, and that is nobody's trouble.
  return gone !== null && !clock.pause && uptime().now() - gone >= GONE_MS
    ? uptime().onWall(gone)
    : null;
}

/** Where people bargain aloud, a sleeping phone matters only once the table is waiting for it. */
function absences(session: LiveSession, table: Table): Need[] {
  const { number, game, match, occupancy } = table;
  const awaited = game.awaited(game.view(match.state, "public"));
  return [
    ...match.standIns.map((seat): Need => ({ kind: "stand-in", table: number, seat })),
    ...occupancy.seated.flatMap(({ person, seat }): Need[] => {
      const since = awaited.includes(seat) ? goneSince(session, table, person) : null;
      return since === null ? [] : [{ kind: "gone", table: number, seat, since }];
    }),
  ];
}

function troubles(session: LiveSession, table: Table): Need[] {
  const { number, game, clock } = table;
  if (clock.pause?.why === "fault")
    return [{ kind: "fault", table: number, damaged: table.log.damaged }];
  if (clock.pause?.why === "unwatched") return [{ kind: "unwatched", table: number }];
  if (table.onPaper) return [...unrecorded(table), ...pickedOn(session, table)];
  if (game.about.freeForm) return absences(session, table);
  const isPerson = (seat: Seat): boolean => table.botAt(seat) === null;
  const needs: Need[] = [];

  const { since, standardMs } = table.attention.question;
  const stalledMs = Math.max(STALLED_MS, standardMs / 2) * clock.stretch;
  if (clock.pause?.why === "idle") needs.push({ kind: "idle", table: number });
  else if (!clock.pause && Date.now() - since >= stalledMs) {
    const seats = game.awaited(game.view(table.match.state, "public")).filter(isPerson);
    if (seats.length > 0) needs.push({ kind: "stalled", table: number, seats, since });
  }

  for (const { person, seat } of table.occupancy.seated) {
    const about = { table: number, seat };
    const gone = goneSince(session, table, person);
    const rounds = table.attention.silences.rounds(seat);
    if (gone !== null) needs.push({ kind: "gone", ...about, since: gone });
    else if (rounds >= SILENT_ROUNDS) needs.push({ kind: "silent", ...about, rounds });
  }

  return [...needs, ...pickedOn(session, table)];
}

/** In a sample class the bots stand for students. */
function pickedOn(session: LiveSession, table: Table): Need[] {
  return insightOf(table, "public")
    .harmed.filter(({ seat }) => table.botAt(seat) === null || session.row.simulated)
    .map(({ seat, times, rounds }) => ({
      kind: "picked-on",
      table: table.number,
      seat,
      times,
      rounds,
    }));
}

/** Phones sleep at a paper table, so the only sign of trouble is a sheet that has stopped. */
function unrecorded({ number: table, clock, attention: { attendedAt: since } }: Table): Need[] {
  const stopped = !clock.pause && Date.now() - since >= UNRECORDED_MS;
  return stopped ? [{ kind: "unrecorded", table, since }] : [];
}
