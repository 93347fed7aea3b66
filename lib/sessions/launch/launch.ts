// Starts an activity: all of its tables are stored together, or none is.

import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { nanoid } from "nanoid";
import { z } from "zod";
import { botStyles, dealStyles, RANDOM_STYLE } from "@/lib/engine/bots/bot";
import type { Game } from "@/lib/engine/game";
import { PACES } from "@/lib/engine/pace";
import { rulesFor } from "@/lib/engine/optional/paper";
import type { Random } from "@/lib/engine/random";
import { accept, DONE, refuse, type Result } from "@/lib/engine/result";
import type { Entry, StoredOccupant, Opening, TableEvent } from "@/lib/tables/log/events";
import { foldTable } from "@/lib/tables/log/fold";
import { MOST_MINUTES, MOST_TABLES } from "@/lib/tables/limits";
import { rowOf } from "@/lib/tables/log/store";
import type { Table } from "@/lib/tables/table";
import { preparedFor, rolesReadIn } from "../lesson/preparation";
import { Rehearsal } from "../lesson/rehearsal";
import type { LiveSession } from "../live-session";
import { playedAhead, storeRest, type TableLog } from "./played-ahead";
import { castTable, type Cast } from "./roles";

const clockRange = `The clock takes a whole number of minutes, from 1 to ${MOST_MINUTES}.`;

export const launchSchema = z.object({
  /** Which of the session's activities this is, so that a second click launches nothing. */
  number: z.number().int().min(1),
  /** The id of a scenario. */
  game: z.string(),
  options: z.unknown(),
  /** In an experiment, half of the tables get these instead. */
  otherOptions: z.unknown().optional(),
  pace: z.enum(PACES),
  minutes: z
    .number(clockRange)
    .int(clockRange)
    .min(1, clockRange)
    .max(MOST_MINUTES, clockRange)
    .nullable(),
  bots: z.string(),
  paused: z.boolean().optional(),
  /** By person, a place in the game's list of roles. Anyone who is left out gets one by lot. */
  roles: z.record(z.string(), z.int().min(0)).optional(),
  seating: z
    .array(z.array(z.string().nullable()))
    .min(1, "Nobody is here to play yet.")
    .max(MOST_TABLES, `One game can have ${MOST_TABLES} tables at most.`),
});

export interface Launch extends z.infer<typeof launchSchema> {
  /** Each table's number, in rising order. Otherwise they count from 1. */
  numbers?: number[];
  /** The numbers of the tables that play with the box. */
  paper?: number[];
  /** Its tables, all of bots, are played to their end first. They are stored in several steps. */
  playedAhead?: boolean;
}

export function launch(session: LiveSession, plan: Launch): Promise<Result> {
  return session.change(async (writer) => {
    const { number } = plan;
    const launched = session.activity?.number ?? 0;
    const id = activityId(session, plan);
    if (id === session.activity?.id) return DONE;
    if (number !== launched + 1)
      return refuse("Another game was launched meanwhile, so this one was not. Look at Live.");
    if (session.row.archived)
      return refuse("This session is archived. Bring it back from your list of sessions first.");
    const found = await session.scenario(plan.game);
    if (!found) return refuse("There is no such game.");
    const { game, scenario } = found;
    const { random } = writer;
    const options = dealOptions(plan, game, random);
    if (!options.ok) return options;
    const fault = faultIn(plan, game, session);
    if (fault) return refuse(fault);

    // Whatever the plan says, a brief that was read in advance decides the role.
    const roles = { ...plan.roles, ...rolesReadIn(session, plan.game, game.about) };
    const casts = castTables({ ...plan, roles }, game, random);
    if (!casts.ok) return casts;

    const opened = casts.value.map((cast, index): TableLog => ({
      identity: { id: nanoid(), number: tableNumber(plan, index), game },
      opening: openingEntry(
        game,
        { ...plan, options: options.value[index] },
        { ...cast, paper: isOnPaper(plan, index) },
        (personId) =>
          preparedFor(session.participants.get(personId) ?? { preparation: {} }, plan.game).acts,
        random,
      ),
      rest: [],
    }));
    const tables = plan.playedAhead ? await playedAhead(opened, random) : opened;
    await Promise.all(
      session.tables.map((running) => running.submit(id, "instructor", { type: "stop" })),
    );
    const row = {
      id,
      number,
      game: game.about.id,
      scenario: scenario as object,
      scenarioId: plan.game,
    };
    const activity = {
      ...row,
      game,
      tables: await folded(tables),
    };
    await writer.launch(activity, async (db) => {
      await db.$transaction([
        db.activity.create({ data: { ...row, sessionId: session.row.id } }),
        db.table.createMany({
          data: tables.map(({ identity }) => ({
            id: identity.id,
            activityId: id,
            number: identity.number,
            over: plan.playedAhead,
          })),
        }),
        db.entry.createMany({
          data: tables.map(({ identity, opening }) => rowOf(identity.id, opening)),
        }),
      ]);
      await storeRest(db, tables);
    });
    return DONE;
  });
}

async function folded(logs: TableLog[]): Promise<Table[]> {
  const tables: Table[] = [];
  for (const { identity, opening, rest } of logs) {
    tables.push(foldTable(identity, [opening, ...rest]));
    if (rest.length > 0) await setImmediate();
  }
  return tables;
}

/** A repeat of a launch has the same id. The seating is left out, as people come and go between tries. */
function activityId(session: LiveSession, plan: Launch): string {
  const { number, game, options, otherOptions, pace, minutes, bots, paused } = plan;
  const choices = [number, game, options, otherOptions, pace, minutes, bots, paused];
  return createHash("sha256")
    .update(JSON.stringify([session.row.id, choices]))
    .digest("base64url")
    .slice(0, 21);
}

/** One set of options for each table. In an experiment, chance also says which gets an odd table. */
function dealOptions(plan: Launch, game: Game, random: Random): Result<unknown[]> {
  const sets: unknown[] = [];
  for (const given of [plan.options, ...(plan.otherOptions ? [plan.otherOptions] : [])]) {
    const { success, data, error } = game.options.safeParse(given);
    if (!success) return refuse(error.issues[0]?.message ?? "An option is wrong.");
    sets.push(data);
  }
  if (sets.length === 1) return accept(plan.seating.map(() => sets[0]));
  if (isDeepStrictEqual(sets[0], sets[1]))
    return refuse("Both halves of the experiment have the same options. Change one under Options.");
  if (plan.seating.length < 2) return refuse("An experiment needs at least two tables.");
  const order = random.shuffle(sets);
  return accept(random.shuffle(plan.seating.map((_, index) => order[index % 2])));
}

function faultIn(plan: Launch, game: Game, session: LiveSession): string | null {
  const { seating, numbers = [], bots } = plan;
  const { title, seats } = game.about;
  for (const [index, people] of seating.entries()) {
    if (!isOnPaper(plan, index)) continue;
    if (!game.paper) return `${title} cannot be played on paper.`;
    if (people.length < seats.min || people.includes(null))
      return `Table ${tableNumber(plan, index)} plays on paper, where no bot can sit, so it needs ${seats.min} players or more.`;
  }
  if (!botStyles(game).includes(bots)) return `${title} has no such style of bot.`;
  if (seating.some(({ length }) => length < seats.min || length > seats.max)) {
    return `A table of ${title} has ${seats.min} to ${seats.max} seats.`;
  }
  if (new Set(numbers).size < numbers.length) return "Two tables in the plan have one number.";
  const people = seating.flat().filter((id) => id !== null);
  if (people.some((id) => !session.participants.has(id)))
    return "Someone in the plan is not in this session.";
  return new Set(people).size < people.length ? "Someone in the plan has two seats." : null;
}

const tableNumber = ({ numbers }: Launch, index: number): number => numbers?.[index] ?? index + 1;

const isOnPaper = (plan: Launch, index: number): boolean =>
  plan.paper?.includes(tableNumber(plan, index)) ?? false;

function castTables(plan: Launch, { about }: Game, random: Random): Result<Cast[]> {
  const casts: Cast[] = [];
  for (const [index, people] of plan.seating.entries()) {
    // Shuffled, because a seat can carry an advantage, such as an unequal start.
    const cast = about.roles
      ? castTable(about.roles, people, plan.roles ?? {}, random)
      : accept({ people: random.shuffle(people) });
    if (!cast.ok) return refuse(`At table ${tableNumber(plan, index)}, ${cast.reason}`);
    casts.push(cast.value);
  }
  return accept(casts);
}

function openingEntry(
  game: Game,
  { options, pace, minutes, bots, paused }: Launch,
  { people, roles, paper }: Cast & { paper: boolean },
  preparedBy: (personId: string) => unknown[],
  random: Random,
): Entry {
  const styles = dealStyles(game, bots, people.filter((id) => id === null).length, random);
  const holders = people.map((participant): StoredOccupant =>
    participant === null ? { bot: styles.pop() ?? RANDOM_STYLE } : { participant },
  );
  const opening: Opening = { type: "table/opened", options, pace, minutes, holders };
  if (paper) Object.assign(opening, { paper, pace: "off" } satisfies Partial<Opening>);
  const rules = rulesFor(game, opening);
  const pause: TableEvent = { type: "table/paused", why: "instructor", label: null };
  const begun = new Rehearsal(rules, rules.initial(holders.length, options), random);
  begun.begin(roles);
  for (const [index, id] of people.entries()) if (id) begun.repeat(index + 1, preparedBy(id));
  return {
    sequence: 1,
    commandId: "opening",
    by: "instructor",
    seat: null,
    at: Date.now(),
    events: [opening, ...begun.events, ...(paused ? [pause] : [])],
  };
}
