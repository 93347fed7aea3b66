// A class in memory, whose tables hold games that bots played, as if people had played them.

import { Debrief } from "@/lib/analysis/debrief";
import type { Session } from "@/lib/db/generated/client";
import { dealStyles } from "@/lib/engine/bots/bot";
import type { Game } from "@/lib/engine/game";
import { playOut } from "@/lib/engine/bots/playout";
import { seededRandom, type Random } from "@/lib/engine/random";
import type { RecordedEvent } from "@/lib/engine/report/report";
import { LiveSession, type Participant } from "@/lib/sessions/live-session";
import type { LoggedEvent } from "@/lib/tables/log/events";
import { Table } from "@/lib/tables/table";
import { scenarioOf } from "../support/games";

const NOON = Date.UTC(2026, 2, 4, 12);
/** A larger class is there for its size, so its tables repeat two games. */
const DIFFERENT_GAMES = 12;

export const seatsAt = (game: Game) => Math.min(game.about.seats.max, 10);

export function emptySession(names: string[], title = "Week 3") {
  const row = { id: "s", instructorId: "i", title, code: "CODE", simulated: false };
  const session = new LiveSession(row as Session, {} as never);
  for (const [index, name] of names.entries()) {
    const id = `p${index}`;
    const participant: Partial<Participant> = {
      id,
      name,
      pseudonym: `Alias ${index}`,
      nameKey: name,
      tokenHash: name,
      surveys: [],
    };
    (session.participants as Map<string, Participant>).set(id, participant as Participant);
  }
  return session;
}

export function openTable(game: Game, number: number, people: string[]) {
  const holders = people.map((participant) => ({ participant }));
  const opening = { type: "table/opened", options: {}, pace: "standard", minutes: null } as const;
  return new Table({ id: `t${number}`, number, game }, { ...opening, holders }, NOON);
}

const played = new Map<Game, { random: Random; games: RecordedEvent<LoggedEvent>[][] }>();

/** Always the same ones, each of which is played out only once. */
function gamesOf(game: Game, count: number) {
  const { random, games } = played.get(game) ?? { random: seededRandom(1), games: [] };
  played.set(game, { random, games });
  while (games.length < count) {
    const styles = dealStyles(game, "mixed", seatsAt(game), random);
    games.push(
      playOut(game, { number: 1, options: game.options.parse({}), styles, random }).events,
    );
  }
  return games.slice(0, count);
}

/** The given names sit first. The last table is only half way through its game. */
export function seatedClass(game: Game, tableCount: number, given: string[] = [], title?: string) {
  const seats = seatsAt(game);
  const names = Array.from({ length: tableCount * seats }, (_, i) => given[i] ?? `Pupil ${i + 1}`);
  const session = emptySession(names, title);
  const ids = [...session.participants.keys()];
  const games = gamesOf(game, tableCount > DIFFERENT_GAMES ? 2 : tableCount);
  const tables = Array.from({ length: tableCount }, (_, index) => {
    const table = openTable(game, index + 1, ids.slice(index * seats, (index + 1) * seats));
    const all = games[index % games.length]!.map(({ event }) => event);
    const events = index === tableCount - 1 ? all.slice(0, all.length / 2) : all;
    table.apply({ sequence: 1, commandId: "c", by: "person", seat: null, at: NOON, events });
    return table;
  });
  return {
    names,
    debrief: new Debrief(session, { id: "a", number: 1, scenario: scenarioOf(game), game, tables }),
  };
}
