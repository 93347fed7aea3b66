import { nanoid } from "nanoid";
import { expect, onTestFinished, test, vi } from "vitest";
import type { Database } from "@/lib/db/database";
import { makeDocument } from "@/lib/exports/document";
import { log } from "@/lib/log";
import { setPseudonyms } from "@/lib/sessions/privacy/pseudonyms";
import { describeOnDatabase } from "../support/database/databases";
import { TestClass, valueOf } from "../tables/test-class";
import { lectureHall } from "./lecture-hall";

/** One table of Promotion, at which nobody has moved. */
const begun = async (db: Database, press = makeDocument) =>
  lectureHall(await TestClass.playing(db, { people: 4 }), press);

const TABLE = /^Table 1: /;
const goToTable = { type: "go", slide: "table-1-power-and-status" } as const;

describeOnDatabase("presenting", (db) => {
  test("a clicker stops at each end, and its first click ends a blank screen", async () => {
    const { titles, projected, lectern } = await begun(db());
    expect(await titles("next")).toEqual([null]);
    const lesson = lectern().slides.filter(({ picked }) => picked);
    const [first, second] = lesson.map(({ title }) => title);
    expect(await titles("start", "previous", "next", "blank", "next")).toEqual([
      ...[first, first, second, null, second],
    ]);
    const last = lesson.at(-1)!.title;
    expect(await titles({ type: "go", slide: "closing" }, "next", "stop")).toEqual([
      last,
      last,
      null,
    ]);
    expect(projected().room?.title).toBe("Test");
  });

  test("only ticked slides come up, but the room's slide stays while it is unticked", async () => {
    const { titles, ask, lectern } = await begun(db());
    const pick = (picked: boolean, slide: string) => ({ type: "pick", slide, picked }) as const;
    await titles("start");
    const changes = [pick(false, "cover"), pick(false, "who-won"), pick(true, "results-1")];
    expect(await titles(...changes, "next")).toEqual([
      ...changes.map(() => "Promotion"),
      "Results in full",
    ]);
    const ticked = lectern().slides.filter(({ picked }) => picked);
    await titles("stop", ...ticked.map(({ id }) => pick(false, id)));
    expect(await ask({ type: "start" })).toMatchObject({
      reason: "Tick at least one slide first.",
    });
    expect(await ask({ type: "go", slide: "none" })).toMatchObject({ ok: false });
    expect(await ask({ type: "start" }, { activity: 2 })).toMatchObject({ ok: false });
  });

  test("a presentation that release 0.1.0 stored goes on, with its ticks", async () => {
    const { testClass, titles, projected, lectern, made } = await begun(db());
    const stored = {
      activity: 1,
      naming: "names",
      blank: false,
      during: 1,
      edition: 0,
      order: null,
    };
    const picks = { closing: false, "overview-2": false };
    await testClass.session.update({ presenting: { ...stored, picks, slide: goToTable.slide } });
    await made();
    expect(projected().show?.picture?.title).toMatch(TABLE);
    await titles("blank", "next", "next");
    expect(lectern().slides.at(-1)).toMatchObject({ id: "closing", picked: false });
  });

  test("a click sent twice turns one slide, which outlasts a restart but not a launch", async () => {
    const { testClass, titles, ask, projected, lectern, restart } = await begun(db());
    await titles("start");
    const id = nanoid();
    await Promise.all([ask({ type: "next" }, { id }), ask({ type: "next" }, { id })]);
    await restart();
    expect(lectern().current?.id).toBe("who-won");

    valueOf(await testClass.launch());
    expect(projected().show).toBeNull();
    expect(await titles("start")).toEqual(["Promotion"]);
    expect(await ask({ type: "next" }, { activity: 2 })).toMatchObject({
      reason: "The projector is showing game 1’s slides. Stop those first.",
    });
  });

  test("the projector is never sent notes, nor a name once pseudonyms are chosen", async () => {
    const { testClass, titles, projected, lectern, made } = await begun(db());
    testClass.table.keepBookmarks([
      { key: "lost 0", at: 0, text: "{1} passed", secret: false, note: "Ask why" },
      { key: "lost 1", at: 1, text: "{2} drew Blame", secret: true, note: "" },
    ]);
    const sent = () => JSON.stringify(projected());
    await titles("start", goToTable);
    expect(JSON.stringify(lectern().current!.notes)).toMatch(
      /bookmarked: Student \d passed Note: Ask why/,
    );
    expect(JSON.stringify(lectern().current!.notes)).not.toContain("Blame");
    expect([/Student \d/.test(sent()), sent().includes("Ask why")]).toEqual([true, false]);

    await setPseudonyms(testClass.session, true);
    expect(sent()).not.toContain("Student");
    await made();
    expect(projected().show?.picture?.title).toMatch(TABLE);
    expect(sent() + JSON.stringify(lectern())).not.toMatch(/Student|Ask why/);
  });

  test("slides follow an ending and a new name, and a failure is told and can be retried", async () => {
    const logged = vi.spyOn(log, "error").mockReturnValue();
    onTestFinished(() => logged.mockRestore());
    const press = vi.fn(makeDocument).mockRejectedValueOnce(new Error("Out of memory."));
    const { testClass, ask, titles, projected, lectern, made } = await begun(db(), press);
    expect(await ask({ type: "start" })).toMatchObject({
      reason: expect.stringContaining("Update"),
    });
    expect(lectern().state).toBe("failed");

    await titles("update", "start", { type: "go", slide: "results-1" });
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
    const { network, projected } = await begun(db());
    expect(projected().address).toBe("http://class.test:3000");
    network.automatic = "http://hotspot.test:3000";
    expect(projected().address).toBe("http://hotspot.test:3000");
  });
});
