// What every registered game must do while its seats change hands at random.

import { describe, expect, test } from "vitest";
import { namesIn, plainText } from "@/app/_ui/table/seats";
import { someAnswers } from "@/lib/engine/bots/bot";
import { BotSchedule } from "@/lib/engine/bots/schedule";
import { decide } from "@/lib/engine/decide";
import type { Game } from "@/lib/engine/game";
import { who } from "@/lib/engine/phrase";
import { seededRandom } from "@/lib/engine/random";
import type { By } from "@/lib/engine/seat";
import { seatScene } from "@/lib/live/student-source";
import { journalOf, tableScene } from "@/lib/live/table-scene";
import type { LiveSession } from "@/lib/sessions/live-session";
import { decideCommand, type Command } from "@/lib/tables/commands";
import type { Opening } from "@/lib/tables/log/events";
import type { JournalItem } from "@/lib/tables/journal";
import { Table } from "@/lib/tables/table";
import { deliveryOf, type Channel } from "@/lib/tables/talk";
import { GAMES_UNDER_TEST } from "./games";
import type { Kit } from "./kit";

/** A short game is played again and again, until so many steps have been taken in all. */
const STEPS = 3000;
const STEPS_A_GAME = 500;
const session = {
  nameOf: (id: string) => id,
  presence: { isHere: () => true },
} as unknown as LiveSession;

/** A table in memory, beside the test's own record of who sat where and who may read what. */
function untidyTable(game: Game, kit: Kit, seed: number) {
  const random = seededRandom(seed);
  const options = game.options.parse({ privateMessages: true, companyChannels: true });
  const sitting: (string | null)[] = Array.from(
    // Where a role can be shared, one is.
    {
      length: game.about.roles
        ? Math.min(game.about.roles.length + 1, game.about.seats.max)
        : game.about.seats.preferred[0]!,
    },
    (_, index) => `Player-${index + 1}`,
  );
  const ownSeats = new Map(sitting.map((person, index) => [person!, index + 1]));
  const holders = sitting.map((person) => ({ participant: person! }));
  const opening: Opening = {
    type: "table/opened",
    options,
    pace: "standard",
    minutes: null,
    holders,
  };
  const table = new Table({ id: "table", number: 1, game }, opening, 0);
  const bots = new BotSchedule(game, table.match, random);
  const secrets: { text: string; readers: (string | null)[]; author: string }[] = [];
  const standInOrders: Command[] = [];
  let count = 0;

  const record = (events: { type: string }[], by: By, commandId: string) =>
    table.apply({ sequence: table.log.sequence + 1, commandId, by, seat: null, at: count, events });
  const begun = decide(game, table.match.state, { type: "begin" }, random);
  record([opening, ...(begun.ok ? begun.value : [])], "instructor", "opening");

  function run(by: By, body: Command) {
    const id = `command-${++count}`;
    const decided = decideCommand(table, id, body, random);
    if (!decided.ok) return false;
    if ("text" in body && body.text) table.keepText(id, body.text);
    record(decided.value, by, id);
    return true;
  }

  function handOver(seat: number) {
    if (sitting[seat - 1]) {
      if (run("timeout", { type: "seat-bot", seat })) sitting[seat - 1] = null;
      return;
    }
    const earlier = [...ownSeats].flatMap(([person, own]) => (own === seat ? person : []));
    const participant = random.pick([...earlier, `Late-${count}`]);
    if (!run("instructor", { type: "seat-person", participant, seat })) return;
    sitting[seat - 1] = participant;
    ownSeats.set(participant, seat);
  }

  function say(seat: number, author: string) {
    const { occupants, alliances } = seatScene(session, table, seat);
    const readers = occupants.flatMap(({ player }) => player ?? []);
    const channel = random.pick<Channel>([
      { type: "table" },
      { type: "team", readers },
      { type: "private", to: random.pick(occupants).player! },
      ...alliances.map(({ id }) => ({ type: "alliance", alliance: id, readers }) as const),
    ]);
    const delivery = deliveryOf(table, seat, channel);
    if (!delivery.ok) return;
    const [id, text] = [`command-${++count}`, `<said ${count} by ${author}>`];
    record([], "person", id);
    table.hear({ ...delivery.value, id, at: count, participantId: author, seat, text });
    const present = delivery.value.audience.map((each) => sitting[each - 1] ?? null);
    if (present.length > 0) secrets.push({ text, readers: present, author });
  }

  function type(seat: number, author: string) {
    const text = `<typed ${count} by ${author}>`;
    const to = [random.pick(table.seats)];
    const act = random.chance(0.7) && kit.randomAct?.(table.match.state, seat, random);
    const body: Command = act
      ? { type: "move", seat, move: { type: "act", act }, text }
      : { type: "alliance", seat, act: { type: "propose", to, secret: true }, text };
    if (run("person", body)) secrets.push({ text, readers: [...sitting], author });
  }

  function answer(seat: number) {
    const invited = table.match.alliances
      .view(seat)
      .find(({ invitations }) => invitations.some(({ to }) => to === seat));
    const prompts = table.prompts(seat);
    if (invited) {
      const { id: alliance, members } = invited;
      run("person", {
        type: "alliance",
        seat,
        act: { type: "accept", alliance, members } as never,
      });
    }
    if (prompts.length === 0) return;
    const prompt = random.pick(prompts);
    const sensible = someAnswers(game, table.match.state, prompt, random).filter(
      (each) => !game.isBlunder?.(game.view(table.match.state, seat), each),
    );
    const move = { type: "answer", prompt: prompt.id, choice: random.pick(sensible) } as const;
    run("person", { type: "move", seat, move });
  }

  function step() {
    const seat = random.pick(table.seats);
    const person = sitting[seat - 1];
    const [timer] = table.clock.expiries();
    if (random.chance(person ? 0.04 : 0.3)) handOver(seat);
    else if (timer && random.chance(0.04)) run("timeout", { type: "expire", timer: timer.id });
    else if (person) random.pick([say, type, answer, answer])(seat, person);
    else {
      const turns = bots.turns(
        table.seats.map((each) => table.botAt(each)),
        count,
      );
      for (const { body: body } of turns.filter((turn) => turn.body.seat === seat)) {
        bots.complete(body);
        standInOrders.push(body);
        run("bot", body);
      }
    }
  }
  return { table, sitting, secrets, standInOrders, step };
}

/** An item as a screen words it. */
function worded(item: JournalItem, scene: ReturnType<typeof tableScene>, me: number | null) {
  if (item.kind === "removal") return "";
  const cast = namesIn({ ...scene, me, userTexts: {} }, item.lineup);
  return plainText(item.kind === "line" ? item.text : who(item.seat), cast);
}

describe.each(GAMES_UNDER_TEST.map((game) => [game.about.id, game.about.title, game] as const))(
  "%s: %s",
  async (id, _, game) => {
    const { kit }: { kit: Kit } = await import(`./${id}/kit.ts`);

    function playAll(check: (played: ReturnType<typeof untidyTable>) => () => void) {
      for (let seed = 1, taken = 0; taken < STEPS; seed++) {
        const played = untidyTable(game, kit, seed);
        const afterStep = check(played);
        for (let step = 0; step < STEPS_A_GAME && !played.table.isOver; step++, taken++) {
          played.step();
          afterStep();
        }
      }
    }

    test("nobody is sent private words that were meant for someone else", () => {
      let withheld = 0;
      let hasPrivateTalk = false;
      playAll(({ table, sitting, secrets }) => () => {
        const { inPrivate, team } = game.talk(table.match.state, 1);
        hasPrivateTalk ||= inPrivate || team !== null;
        if (table.log.sequence % 5 !== 0) return;
        sitting.forEach((person, index) => {
          if (!person) return;
          const seat = index + 1;
          const sent = JSON.stringify([
            seatScene(session, table, seat).userTexts,
            journalOf(table, seat),
          ]);
          for (const { text, readers } of secrets) {
            if (readers.includes(person)) {
              if (text.startsWith("<said") && !sent.includes(text)) expect(sent).toContain(text);
            } else if (sent.includes(text)) expect(`${person} was sent ${text}`).toBeNull();
            else if (person.startsWith("Late")) withheld++;
          }
        });
      });
      // By default a game has no private talk, and so nothing to withhold.
      if (hasPrivateTalk) expect(withheld).toBeGreaterThan(100);
    });

    test("no line or message changes its author", () => {
      let handovers = 0;
      playAll(({ table, sitting }) => {
        const first: string[] = [];
        let lineup = 0;
        return () => {
          const scene = tableScene(session, table, "instructor");
          const items = table.journal.of("instructor");
          first.push(...items.slice(first.length).map((item) => worded(item, scene, null)));
          if (lineup === table.occupancy.lineup) return;
          lineup = table.occupancy.lineup;
          handovers++;
          expect(items.map((item) => worded(item, scene, null))).toEqual(first);
          sitting.forEach((person, index) => {
            const talk = table.journal.of(index + 1).filter((item) => item.kind === "message");
            const authors = talk.map(({ text }) => /by (.*)>/.exec(text)![1]);
            if (!person) return;
            expect(talk.map((item) => worded(item, scene, index + 1))).toEqual(
              authors.map((author) => (author === person ? "You" : author)),
            );
          });
        };
      });
      expect(handovers).toBeGreaterThan(20);
    });

    test("a stand-in only answers questions, and agrees to nothing", () => {
      const all: Command[][] = [];
      playAll(({ standInOrders }) => (all.push(standInOrders), () => undefined));
      if (game.about.freeForm) expect(all.flat()).toEqual([]);
      else expect(all.flat().length).toBeGreaterThan(10);
      for (const body of all.flat()) {
        expect(body).toMatchObject({ type: "move", move: { type: "answer" } });
        expect(JSON.stringify(body)).not.toContain('"accept"');
      }
    });
  },
);
