// Every kind of moment in a game, taken from simulated tables and sent to a student's real page.
// Playing to each by hand would take thirteen browsers, and luck.

import type { Page } from "@playwright/test";
import { minBy } from "es-toolkit";
import { BotSchedule } from "@/lib/engine/bots/schedule";
import { decide } from "@/lib/engine/decide";
import type { Game } from "@/lib/engine/game";
import { seededRandom } from "@/lib/engine/random";
import { seatsUpTo } from "@/lib/engine/seat";
import type { Frame } from "@/lib/live/frames";
import type { SeatScene, StudentScreen } from "@/lib/live/screens";
import { seatScene } from "@/lib/live/student-source";
import type { LiveSession } from "@/lib/sessions/live-session";
import { decideCommand, type Command } from "@/lib/tables/commands";
import { patchBetween } from "@/lib/patch";
import type { JournalItem } from "@/lib/tables/journal";
import type { LoggedEvent, Opening } from "@/lib/tables/log/events";
import { Table } from "@/lib/tables/table";

export interface Moment {
  scene: SeatScene;
  journal: JournalItem[];
  content: unknown;
  /** By the table's clock. */
  now: number;
}

const NAMES = [
  ..."Amara Okonkwo,Maximilian Featherstone,Chloé Dubois,Dmitri Volkov,Esther Lindqvist".split(","),
  ..."Farid,Guadalupe Hernández,Hana Kim,Ines,Jun Watanabe,Kwame Mensah,Lucia,Mohammed".split(","),
];
const session = {
  nameOf: (id: string) => NAMES[Number(id) % NAMES.length],
  presence: { isHere: () => true },
} as unknown as LiveSession;

/** Bots play for the named people. It yields the table after every command. */
function* simulate(game: Game, seats: number, given: object, seed: number) {
  const random = seededRandom(seed);
  const holders = seatsUpTo(seats).map((seat) => ({ participant: String(seat - 1) }));
  const options = game.options.parse(given);
  const opening: Opening = {
    type: "table/opened",
    options,
    pace: "standard",
    minutes: 35,
    holders,
  };
  let now = 0;
  const table = new Table({ id: `simulated-${seed}`, number: 12, game }, opening, now);
  function record(events: LoggedEvent[]) {
    const sequence = table.log.sequence + 1;
    table.apply({ sequence, commandId: `${sequence}`, by: "person", seat: null, at: now, events });
  }
  function execute(body: Command) {
    const decided = decideCommand(table, `${table.log.sequence}`, body, random);
    if (!decided.ok) throw new Error(decided.reason);
    record(decided.value);
  }

  const begun = decide(game, table.match.state, { type: "begin" }, random);
  if (!begun.ok) throw new Error(begun.reason);
  record([opening, ...begun.value]);
  const bots = new BotSchedule(game, table.match, random);
  const styles = holders.map(() => random.pick(Object.keys(game.bots)));
  let moves = 0;
  while (!table.isOver) {
    yield { table, now };
    const expiries = table.clock
      .expiries()
      .map(({ id, at }) => ({ at, body: { type: "expire" as const, timer: id } }));
    const next = minBy([...bots.turns(styles, now), ...expiries], (each) => each.at);
    // In a case only the clock brings the last call, so every second one runs out of time early.
    if (!game.isPreparing?.(table.match.state)) moves++;
    const isLate = game.about.freeForm && seed % 2 === 0 && moves > 2;
    if (!next || (isLate && !table.controls.lastRound)) {
      execute({ type: "last-round" });
      continue;
    }
    const { at, body } = next;
    now = Math.max(now, at);
    if (body.type !== "expire") bots.complete(body);
    execute(body);
  }
  yield { table, now };
}

interface Search {
  seats: number;
  options: object;
  games: number;
  /** Moments with the same name are alike. */
  nameOf(scene: SeatScene): string;
  /** Also keeps the first of each kind, when hands are full, as "NAME, at first". */
  firsts?: boolean;
}

/** Of each kind it keeps the one with the most in its view, which is the hardest to fit. */
export function momentsOf(game: Game, { seats, options, games, nameOf, firsts }: Search) {
  const found = new Map<string, Moment & { size: number }>();
  for (let seed = 1; seed <= games; seed++)
    for (const { table, now } of simulate(game, seats, options, seed))
      for (const seat of table.seats) {
        if (seat > 1 && table.prompts(seat).length === 0) continue;
        const scene = seatScene(session, table, seat);
        const [name, size] = [nameOf(scene), JSON.stringify(scene.view).length];
        if (size <= (found.get(name)?.size ?? 0)) continue;
        const journal = table.journal.of(seat);
        const content = game.content?.(seat, table.match.state);
        const moment = structuredClone({ scene, journal: [...journal], content, now, size });
        if (firsts && !found.has(name)) found.set(`${name}, at first`, moment);
        found.set(name, moment);
      }
  return found;
}

/** Call it before the student's page loads. The page then hears only what `show` sends. */
export function takeOverStream(page: Page) {
  return page.addInitScript(() => {
    class Stream {
      onmessage?: (event: { data: string }) => void;
      private readonly hear = (event: Event) =>
        this.onmessage?.({ data: (event as CustomEvent<string>).detail });
      private readonly alive = setInterval(
        () => this.onmessage?.({ data: JSON.stringify({ now: Reflect.get(window, "tableNow") }) }),
        1000,
      );
      constructor() {
        Reflect.set(window, "tableNow", Date.now());
        addEventListener("frame", this.hear);
      }
      close() {
        clearInterval(this.alive);
        removeEventListener("frame", this.hear);
      }
    }
    Object.assign(window, { EventSource: Stream });
  });
}

/** What follows a game once its survey and report are open. */
export const SURVEY = {
  survey: { activity: 1, table: 1, earlier: false },
  report: true,
  consent: null,
  reflection: false,
};

let shown = 0;

/** `rest` replaces other parts of the student's screen, such as the offer of a survey. */
export async function show(page: Page, moment: Moment, rest: Partial<StudentScreen> = {}) {
  const { scene, journal, content, now } = moment;
  const number = ++shown;
  const afterGame = { survey: null, report: false, consent: null, reflection: false };
  const screen = { afterGame, ...rest, table: { ...scene, id: `moment-${number}`, number } };
  const frame: Frame<StudentScreen> = {
    now,
    patch: patchBetween({}, screen),
    journal: { id: `moment-${number}`, from: 0, items: journal, content },
  };
  await page.evaluate((detail) => {
    Reflect.set(window, "tableNow", JSON.parse(detail).now);
    dispatchEvent(new CustomEvent("frame", { detail }));
  }, JSON.stringify(frame));
  await page.getByRole("heading", { name: `Table ${number} ·` }).waitFor();
  // Its script is fetched when it is first needed.
  if (rest.afterGame) await page.locator("[data-after-game]").waitFor({ state: "attached" });
}

/** Adds to the journal of the moment that was shown last, as news. */
export async function tell(page: Page, { journal, now }: Moment, items: JournalItem[]) {
  const frame = { now, journal: { id: `moment-${shown}`, from: journal.length, items } };
  await page.evaluate(
    (detail) => dispatchEvent(new CustomEvent("frame", { detail })),
    JSON.stringify(frame),
  );
}
