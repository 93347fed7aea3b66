import { Readable } from "node:stream";
import { expect, it, onTestFinished, vi } from "vitest";
import { DraftSaver, type Save } from "@/app/_editor/saving/draft-saver";
import { makeBackup, readBackup, restore } from "@/lib/archive/backup";
import { blankDraft, draftOf } from "@/lib/cases/draft/draft";
import type { AnyDraft } from "@/lib/engine/optional/authoring";
import { accept } from "@/lib/engine/result";
import { practicesOf } from "@/lib/practice/offered";
import { createOwn, findComplete, findOwn, listOwn, saveOwn } from "@/lib/scenarios/own";
import { deleteScenario } from "@/lib/scenarios/store";
import { duplicate } from "@/lib/sessions/duplicate";
import { SMALL_CASE } from "../cases/small-case";
import { hospitalDraft } from "../games/promotion/own-deck";
import { describeOnDatabase } from "../support/database/databases";
import { TestClass, valueOf } from "../tables/test-class";

function storage() {
  const items = new Map<string, string>();
  return {
    get length() {
      return items.size;
    },
    key: (at: number) => [...items.keys()][at] ?? null,
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
    removeItem: (key: string) => void items.delete(key),
  };
}

describeOnDatabase("an instructor's own case", (db) => {
  async function author() {
    const made = await TestClass.open(db(), { people: 2 });
    const owner = made.session.row.instructorId;
    const id = await createOwn(db(), owner, "case", draftOf(SMALL_CASE));
    const stored = async () => (await findOwn(db(), owner, id))!;
    const browserStorage = storage();
    onTestFinished(() => void vi.useRealTimers());
    async function openTab() {
      const network = { loses: null as "request" | "answer" | null };
      const send = async (save: Save<AnyDraft>) => {
        if (network.loses === "request") throw new Error("No network");
        const saved = await saveOwn(db(), owner, { id, game: "case" }, save);
        if (network.loses === "answer") throw new Error("No network");
        return accept(saved);
      };
      const saver = new DraftSaver(await stored(), send, () => browserStorage);
      saver.recover();
      const retitle = (title: string) => {
        saver.edit({ ...saver.state.draft, title });
        return saver.save();
      };
      return { saver, network, retitle };
    }
    return { made, owner, id, stored, browserStorage, openTab };
  }

  it("is offered in its last complete version, and only in its owner's sessions", async () => {
    const { made, owner, id, openTab, stored } = await author();
    await createOwn(db(), owner, "case", blankDraft("issues"));
    await (await openTab()).retitle("");
    expect((await stored()).draft.title).toBe("");
    expect((await made.session.scenarios()).at(-1)).toMatchObject({ id, scenario: SMALL_CASE });

    const other = await TestClass.open(db(), { people: 2 });
    const stranger = other.session.row.instructorId;
    expect(await other.launch({ game: id })).toMatchObject({ reason: "There is no such game." });
    expect(await findComplete(db(), stranger, id)).toBeNull();
    const { draft, revision } = await stored();
    expect(
      await saveOwn(db(), stranger, { id, game: "case" }, { draft, after: revision, revision }),
    ).toBe(false);
    await deleteScenario(db(), stranger, id);
    expect(await stored()).not.toBeNull();
  });

  it("is unchanged in a class that played it, after an edit and a deletion", async () => {
    const { made, owner, id, openTab } = await author();
    valueOf(await made.launch({ game: id }));
    await (await openTab()).retitle("Another title");
    expect((await made.session.scenario(id))!.game.about.title).toBe("Another title");
    await deleteScenario(db(), owner, id);
    await made.restart();
    expect(await made.session.scenario(id)).toBeUndefined();
    expect(made.session.tables[0]!.table.game.about.title).toBe(SMALL_CASE.title);
    const activity = await db().activity.findFirst({ where: { sessionId: made.session.row.id } });
    expect(activity!.scenario).toEqual(SMALL_CASE);
  });

  it("is a deck like any other: practised once chosen, and fixed once launched", async () => {
    const { made, owner } = await author();
    const id = await createOwn(db(), owner, "promotion", hospitalDraft());
    const practised = async () => (await practicesOf(made.session))[0]![1].about.title;
    expect(await practised()).toBe("Promotion");
    await made.session.update({ launchSettings: { game: id, byGame: {} } });
    expect(await practised()).toBe("Hospital edition");

    valueOf(
      await made.launch({ game: id, seating: [[...made.session.participants.keys(), null, null]] }),
    );
    const own = (await findOwn(db(), owner, id))!;
    const draft = { ...hospitalDraft({ blame: 0 }), words: { power: "Rank", status: "Trust" } };
    expect(await saveOwn(db(), owner, own, { draft, after: own.revision, revision: "2" })).toBe(
      true,
    );
    await made.restart();
    expect(made.table.game.initial(4, made.table.game.options.parse({}))).toMatchObject({
      cards: { words: { power: "Clout" }, blame: { copies: 4 } },
    });
  });

  it("stays the chosen game in a duplicate of the session", async () => {
    const { made, id } = await author();
    await made.session.update({ launchSettings: { game: id, byGame: {} } });
    const copy = await duplicate(made.sessions, made.session, { title: "Again" });
    expect(copy.row.launchSettings).toMatchObject({ game: id });
  });

  it.each(["request", "answer"] as const)("survives a lost %s and a closed tab", async (loses) => {
    const { openTab, stored, browserStorage } = await author();
    const closed = await openTab();
    closed.network.loses = loses;
    await closed.retitle("One");
    await closed.retitle("Two");
    expect(closed.saver.state.status).toBe("offline");

    const { saver } = await openTab();
    await saver.save();
    expect([saver.state.status, (await stored()).draft.title]).toEqual(["saved", "Two"]);
    expect(browserStorage.length).toBe(0);
  });

  it("takes a closed tab's last save, which arrives late, for no conflict", async () => {
    const { openTab, stored } = await author();
    const closed = await openTab();
    closed.network.loses = "request";
    await closed.retitle("One");
    const { saver, retitle } = await openTab();
    closed.network.loses = "answer";
    await closed.saver.save();
    await retitle("Two");
    expect([saver.state.status, (await stored()).draft.title]).toEqual(["saved", "Two"]);
  });

  it("takes a lost answer for no conflict", async () => {
    const { openTab, stored } = await author();
    const { saver, network, retitle } = await openTab();
    network.loses = "answer";
    await retitle("One");
    network.loses = null;
    await retitle("Two");
    expect([saver.state.status, (await stored()).draft.title]).toEqual(["saved", "Two"]);
  });

  it("is not overwritten by a second tab, which keeps its own changes through a reload", async () => {
    const { openTab, stored } = await author();
    const [first, second] = [await openTab(), await openTab()];
    await first.retitle("First");
    await second.retitle("Second");
    for (const { saver } of [second, await openTab(), await openTab()]) {
      await saver.save();
      expect(saver.state).toMatchObject({ status: "conflict", draft: { title: "Second" } });
    }
    expect((await stored()).draft.title).toBe("First");
  });

  it("comes back from a backup, as does an unfinished draft", async () => {
    const { made, owner, id } = await author();
    await createOwn(db(), owner, "case", blankDraft("coalitions"));
    const before = await listOwn(db(), owner);
    await made.sessions.close();
    vi.useRealTimers();
    const file = valueOf(await makeBackup(db()));
    await deleteScenario(db(), owner, id);
    valueOf(await restore(db(), valueOf(await readBackup(Readable.from([file])))));
    expect(await listOwn(db(), owner)).toEqual(expect.arrayContaining(before));
  });
});
