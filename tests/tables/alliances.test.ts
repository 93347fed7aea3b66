import { expect, it, onTestFinished, vi } from "vitest";
import type { AllianceAct } from "@/lib/engine/alliances/events";
import { seededRandom } from "@/lib/engine/random";
import { consoleSource } from "@/lib/live/console/console-source";
import { studentSource } from "@/lib/live/student-source";
import { seatPerson } from "@/lib/sessions/controls";
import { standIn } from "@/lib/sessions/seating/stand-ins";
import { MOST_IN_WINDOW, WINDOW_MS } from "@/lib/tables/rate-limit";
import { recordOf } from "@/lib/tables/records";
import { studentCommandSchema, type StudentCommand } from "@/lib/tables/requests";
import { describeOnDatabase } from "../support/database/databases";
import { refusal } from "../support/refusal";
import { TestClass, valueOf } from "./test-class";

const NAME = "Quiet <b>Coup</b> {3}";
const asking = (act: AllianceAct, text?: string): StudentCommand => ({
  type: "alliance",
  act,
  text,
});
const proposal = (to: number[], text?: string, secret = false) =>
  asking({ type: "propose", to, secret }, text);
const sayTo = (alliance: string, text: string, readers = [1, 2, 3]): StudentCommand => ({
  type: "say",
  channel: { type: "alliance", alliance, readers },
  text,
});

async function form(game: TestClass, founder: number, guest: number, secret = false) {
  valueOf(await game.request(founder, proposal([guest], NAME, secret)));
  const alliance = game.table.match.alliances.view(guest).at(-1)!.id;
  valueOf(await game.request(guest, asking({ type: "accept", alliance })));
  return alliance;
}

/** All that a seat's browser would be sent, or the console's with secrets hidden. */
function sent(game: TestClass, viewer: number | "public") {
  const source =
    viewer === "public"
      ? consoleSource(game.session, { table: 1 })
      : studentSource(game.session, game.personAt(viewer));
  return JSON.stringify([source.screen(), source.journal!()]);
}

describeOnDatabase("alliances at a live table", (db) => {
  it("keeps an alliance, its name and its talk over a restart, and the name out of the log", async () => {
    const game = await TestClass.playing(db());
    valueOf(await game.request(1, sayTo(await form(game, 1, 2, true), "Hold back")));
    const kept = () => [
      recordOf(game.table, game.session.nameOf).alliances,
      game.table.match.alliances.view(2),
      game.table.journal.of(2).filter((item) => !("topic" in item) || item.topic === "coalition"),
    ];
    const before = kept();
    await game.restart();

    expect(kept()).toEqual(before);
    expect(game.table.match.allies[1]).toEqual([1]);
    expect(sent(game, 2)).toContain(NAME);
    const log = await db().entry.findMany({ where: { tableId: game.table.id } });
    expect(JSON.stringify(log)).not.toContain("Coup");
  });

  it("sends outsiders and the console nothing new, whatever a secret alliance does", async () => {
    const game = await TestClass.playing(db(), { pace: "off" });
    const random = seededRandom(3);
    const outsiders = () => ([4, 5, "public"] as const).map((viewer) => sent(game, viewer));
    const before = outsiders();
    const taken = new Set<string>();
    for (let step = 0; step < 60; step++) {
      const [seat, to] = random.shuffle([1, 2, 3]) as [number, number];
      const known = game.table.match.alliances.view(seat);
      const alliance = known.length > 0 ? random.pick(known).id : "";
      const request = random.pick([
        proposal([to], NAME, true),
        sayTo(alliance, "Psst"),
        asking({ type: random.pick(["invite", "withdraw"] as const), alliance, to }),
        asking({ type: "accept", alliance }),
        asking({ type: random.pick(["decline", "leave"] as const), alliance }),
      ]);
      if ((await game.request(seat, request)).ok)
        taken.add(request.type === "alliance" ? request.act.type : request.type);
      expect(outsiders()).toEqual(before);
    }
    expect([...taken]).toEqual(expect.arrayContaining(["propose", "accept", "say", "leave"]));
  });

  it("gives an alliance's talk to those who were members when it was said", async () => {
    const game = await TestClass.playing(db());
    const alliance = await form(game, 1, 2);
    await game.request(1, asking({ type: "invite", alliance, to: 3 }));
    await game.request(1, sayTo(alliance, "First"));
    expect(await game.request(3, sayTo(alliance, "Hello?"))).toEqual(refusal("not in that"));
    await game.request(3, asking({ type: "accept", alliance }));
    await game.request(2, asking({ type: "leave", alliance }));
    await game.request(1, sayTo(alliance, "Second"));

    const heard = (viewer: number | "instructor") =>
      game.table.journal.of(viewer).flatMap((item) => (item.kind === "message" ? [item.text] : []));
    expect([heard(2), heard(3), heard(4)]).toEqual([["First"], ["Second"], []]);
    expect(heard("instructor")).toEqual(["First", "Second"]);
  });

  it("refuses a line to an alliance that has a reader whom its writer did not see", async () => {
    const game = await TestClass.playing(db());
    const alliance = await form(game, 1, 2, true);
    await standIn(game.session, game.personAt(2), "timeout");
    valueOf(await seatPerson(game.session, (await game.join("Fay")).id, null, "seat-fay"));
    expect(await game.request(1, sayTo(alliance, "For Eli"))).toEqual(refusal("Someone new"));
    valueOf(await game.request(1, sayTo(alliance, "For Fay", [1, 6])));
    expect(game.lines(2).filter((line) => line.startsWith("For "))).toEqual(["For Fay"]);
  });

  it("gives an alliance no channel in a game without private talk", async () => {
    const game = await TestClass.playing(db(), { game: "office-gossip" });
    const said = await game.request(1, sayTo(await form(game, 1, 2), "Psst"));
    expect(said).toEqual(refusal("no private messages"));
  });

  it("takes no typed name from a muted seat, and no proposal in a pause", async () => {
    const game = await TestClass.playing(db());
    await game.running.submit("mute-one", "instructor", { type: "mute", seat: 1, muted: true });
    expect(await game.request(1, proposal([2], NAME))).toEqual(refusal("muted"));
    expect((await game.request(1, proposal([2]))).ok).toBe(true);
    await game.control({ type: "pause", text: null });
    expect(await game.request(3, proposal([4]))).toEqual(refusal("paused"));
  });

  it("slows a seat that floods, but takes its answers, its retries and others' talk", async () => {
    const game = await TestClass.playing(db());
    const [seat] = game.awaited() as [number];
    const say: StudentCommand = { type: "say", channel: { type: "table" }, text: "Again" };
    const hide: StudentCommand = {
      type: "move",
      move: { type: "act", act: { type: "hide", hidden: true } },
    };
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    for (let count = 0; count < MOST_IN_WINDOW.messages; count++)
      valueOf(await game.request(seat, say, `message-${count}`));
    for (let count = 0; count < MOST_IN_WINDOW.moves; count++) await game.request(seat, hide);

    expect(await game.request(seat, say)).toEqual(
      refusal("too many messages at once. Try again in 30 s"),
    );
    expect(await game.request(seat, hide)).toEqual(refusal("too many moves"));
    valueOf(await game.request(seat, say, "message-0"));
    valueOf(await game.request(seat, game.answer(seat, { type: "pass" })));
    valueOf(await game.request((seat % 5) + 1, say));
    vi.setSystemTime(Date.now() + WINDOW_MS);
    valueOf(await game.request(seat, say));
  });
});

it("takes from a browser neither a label of its choosing nor a long name", () => {
  const forged = asking({ type: "propose", to: [2], secret: false, label: "1-of-another" });
  expect(studentCommandSchema.parse(forged)).toEqual(proposal([2]));
  expect(() => studentCommandSchema.parse(proposal([2], "x".repeat(31)))).toThrow(
    "name is too long",
  );
});
