import { nanoid } from "nanoid";
import { expect, onTestFinished, test, vi } from "vitest";
import type { Database } from "@/lib/db/database";
import { makeDocument } from "@/lib/exports/document";
import type { DocumentWorker } from "@/lib/exports/document-worker";
import { Decks } from "@/lib/exports/present/decks";
import { present, type PresentCommand } from "@/lib/exports/present/commands";
import { presentationFor } from "@/lib/exports/present/presentation";
import { presenterSource, projectionSource } from "@/lib/live/slides-source";
import { log } from "@/lib/log";
import { setPseudonyms } from "@/lib/sessions/privacy/pseudonyms";
import { describeOnDatabase } from "../support/database/databases";
import { TestClass, valueOf } from "../tables/test-class";

/** One table of Promotion, at which nobody has moved. */
async function lectureHall(db: Database, press = makeDocument) {
  const testClass = await TestClass.playing(db, { people: 4 });
  let decks = new Decks(testClass.sessions, press as DocumentWorker);
  const ask = (command: PresentCommand, { id = nanoid(), activity = 1 } = {}) =>
    present(decks, testClass.session, { id, activity, command });
  const network = { automatic: "http://class.test:3000", adapters: [] };
  const projected = () =>
    projectionSource(testClass.session, { decks, network: () => network }).screen();
  const made = () => decks.of(testClass.session, presentationFor(testClass.session, 1)).making;
  return {
    testClass,
    network,
    ask,
    projected,
    made,
    lectern: () => presenterSource(testClass.session, decks, 1).screen(),
    /** The title on the projector after each command. */
    async titles(...commands: (PresentCommand | PresentCommand["type"])[]) {
      const titles = [];
      for (const command of commands) {
        valueOf(
          await ask(typeof command === "string" ? ({ type: command } as PresentCommand) : command),
        );
        titles.push(projected().show?.picture?.title ?? null);
      }
      return titles;
    },
    async restart() {
      await testClass.restart();
      decks = new Decks(testClass.sessions, press as DocumentWorker);
      await made();
    },
  };
}

const TABLE = "Table 1: Power and Status over time";
const CLOSE = "From the table to your work";
const goToTable = { type: "go", slide: "table-1-power-and-status" } as const;

describeOnDatabase("presenting", (db) => {
  test("a clicker stops at each end, and its first click ends a blank screen", async () => {
    const { titles, projected } = await lectureHall(db());
    expect(await titles("next")).toEqual([null]);
    expect(await titles("start", "previous", "next", "blank", "next")).toEqual([
      ...["Promotion", "Promotion", "Results", null, "Results"],
    ]);
    expect(await titles("next", "next", "next", "stop")).toEqual([TABLE, CLOSE, CLOSE, null]);
    expect(projected().room?.title).toBe("Test");
  });

  test("only ticked slides come up, but the room's slide stays while it is unticked", async () => {
    const { titles, ask, lectern } = await lectureHall(db());
    const pick = (picked: boolean, ...slides: string[]) =>
      ({ type: "pick", slides, picked }) as const;
    await titles("start");
    const extra = lectern().slides.find(({ picked }) => !picked)!;
    const changes = [pick(false, "overview-0", "overview-1"), pick(true, extra.id)];
    expect(await titles(...changes, "next", "next")).toEqual([
      ...["Promotion", "Promotion", TABLE, extra.title],
    ]);
    await titles("stop", pick(false, ...lectern().slides.map(({ id }) => id)));
    expect(await ask({ type: "start" })).toMatchObject({
      reason: "Tick at least one slide first.",
    });
    expect(await ask({ type: "go", slide: "none" })).toMatchObject({ ok: false });
    expect(await ask({ type: "start" }, { activity: 2 })).toMatchObject({ ok: false });
  });

  test("a click sent twice turns one slide, which outlasts a restart but not a launch", async () => {
    const { testClass, titles, ask, projected, restart } = await lectureHall(db());
    await titles("start");
    const id = nanoid();
    await Promise.all([ask({ type: "next" }, { id }), ask({ type: "next" }, { id })]);
    await restart();
    expect(projected().show?.picture?.title).toBe("Results");

    valueOf(await testClass.launch());
    expect(projected().show).toBeNull();
    expect(await titles("start")).toEqual(["Promotion"]);
    expect(await ask({ type: "next" }, { activity: 2 })).toMatchObject({
      reason: "The projector is showing game 1’s slides. Stop those first.",
    });
  });

  test("the projector is never sent notes, nor a name once pseudonyms are chosen", async () => {
    const { testClass, titles, projected, lectern, made } = await lectureHall(db());
    testClass.table.keepBookmarks([
      { key: "lost 0", at: 0, text: "{1} passed", secret: false, note: "Ask why" },
      { key: "lost 1", at: 1, text: "{2} drew Blame", secret: true, note: "" },
    ]);
    const sent = () => JSON.stringify(projected());
    await titles("start", goToTable);
    expect(lectern().current!.notes.join()).toMatch(/bookmarked: Student \d passed Note: Ask why/);
    expect(lectern().current!.notes.join()).not.toContain("Blame");
    expect([/Student \d/.test(sent()), sent().includes("Ask why")]).toEqual([true, false]);

    await setPseudonyms(testClass.session, true);
    expect(sent()).not.toContain("Student");
    await made();
    expect(projected().show?.picture?.title).toBe(TABLE);
    expect(sent() + JSON.stringify(lectern())).not.toMatch(/Student|Ask why/);
  });

  test("slides follow an ending and a new name, and a failure is told and can be retried", async () => {
    const logged = vi.spyOn(log, "error").mockReturnValue();
    onTestFinished(() => logged.mockRestore());
    const press = vi.fn(makeDocument).mockRejectedValueOnce(new Error("Out of memory."));
    const { testClass, ask, titles, projected, lectern, made } = await lectureHall(db(), press);
    expect(await ask({ type: "start" })).toMatchObject({
      reason: expect.stringContaining("Update"),
    });
    expect(lectern().state).toBe("failed");

    await titles("update", "start", "next");
    expect(projected().show?.picture?.svg).toContain("Still playing");
    await testClass.control({ type: "stop" });
    await made();
    expect(projected().show?.picture?.svg).toContain("Stopped before the end");
    await testClass.session.updateParticipant(testClass.personAt(1), { name: "Renamed" });
    await made();
    await titles(goToTable);
    expect(projected().show?.picture?.svg).toContain("Renamed");
    expect(press).toHaveBeenCalledTimes(4);
  });

  test("the projector is sent the address that this computer has now", async () => {
    const { network, projected } = await lectureHall(db());
    expect(projected().address).toBe("http://class.test:3000");
    network.automatic = "http://hotspot.test:3000";
    expect(projected().address).toBe("http://hotspot.test:3000");
  });
});
