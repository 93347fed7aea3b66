// The browser's side of saving, against the real service, over a network that loses things.

import { expect, onTestFinished, test, vi } from "vitest";
import { DraftSaver } from "@/app/_reflection/draft-saver";
import { keptDrafts, sendKeptDrafts } from "@/app/_reflection/kept-drafts";
import { setReflection } from "@/lib/sessions/reflection/assignment";
import { LONGEST_REFLECTION } from "@/lib/sessions/reflection/limits";
import { authorKey, readReflection, saveReflection } from "@/lib/sessions/reflection/writing";
import { arrive, named, TestCourse } from "../../courses/test-course";
import { describeOnDatabase } from "../../support/database/databases";
import { valueOf } from "../../tables/test-class";

class MemoryStorage {
  [key: string]: unknown;
  getItem(key: string) {
    return this[key] ?? null;
  }
  setItem(key: string, value: string) {
    this[key] = value;
  }
  removeItem(key: string) {
    Reflect.deleteProperty(this, key);
  }
}

describeOnDatabase("a draft", (db) => {
  async function writing() {
    const week = await (await TestCourse.open(db(), ["Ada"])).meet();
    const { session } = week;
    const when = { type: "in-class", minutes: 10 } as const;
    await setReflection(db(), session, { question: "Why?", outOf: 10, when });
    await arrive(week);
    const by = (proof: string) =>
      ({ session, person: named(week, "Ada"), proof: proof === "seat" ? "seat" : "link" }) as const;
    const network = { loses: "nothing" as "nothing" | "requests" | "answers" };
    onTestFinished(() => void vi.unstubAllGlobals());
    vi.stubGlobal("document", { hidden: false });
    vi.stubGlobal("localStorage", new MemoryStorage());
    vi.stubGlobal("fetch", async (url: string, { body }: { body: Blob }) => {
      if (network.loses === "requests") throw new Error("Offline");
      const answer = await saveReflection(db(), by(url), JSON.parse(await body.text()));
      if (network.loses === "answers") throw new Error("Timed out");
      return Response.json(answer);
    });
    const stored = async () => valueOf(await readReflection(db(), by("link")));
    /** A page that has loaded and made its first request. Later ones are the test's to make. */
    async function open(url = "link") {
      const author = by(url);
      const authors: [string, string] = [authorKey(author), author.person.id];
      const saver = new DraftSaver({ url, session: session.row.id, authors }, await stored());
      const sync = vi.spyOn(saver, "sync");
      saver.start()();
      await sync.mock.results[0]!.value;
      return saver;
    }
    return { network, open, stored };
  }

  test.each([false, true])(
    "a lost answer is not taken for another device (reload: %s)",
    async (reload) => {
      const { network, open, stored } = await writing();
      let page = await open();
      page.type("I opened low");
      network.loses = "answers";
      await page.sync();
      page.type("I opened high");
      network.loses = "nothing";
      if (reload) page = await open();
      await page.sync();
      await page.sync();
      expect((await stored()).text).toBe("I opened high");
      expect(page.read()).toMatchObject({ text: "I opened high", merged: false });
      expect(keptDrafts()).toEqual([]);
    },
  );

  test("what was typed offline is joined to another device's words, on signing out", async () => {
    const { network, open, stored } = await writing();
    const [laptop, phone] = [await open(), await open()];
    phone.type("On the phone");
    await phone.sync();
    network.loses = "requests";
    laptop.type("On the laptop");
    await expect(sendKeptDrafts()).rejects.toThrow();
    network.loses = "nothing";
    await sendKeptDrafts();
    expect((await stored()).text).toBe("On the laptop\nOn the phone");
    expect(keptDrafts()).toEqual([]);
  });

  test("a seat does not take up what a link left unsent in the browser", async () => {
    const { open } = await writing();
    (await open()).type("Private");
    expect((await open("seat")).read().text).toBe("");
    expect((await open()).read().text).toBe("Private");
  });

  test("a text that is too long stays whole in the browser", async () => {
    const { open } = await writing();
    const text = "x".repeat(LONGEST_REFLECTION + 1);
    (await open()).type(text);
    await sendKeptDrafts();
    expect((await open()).read().text).toBe(text);
  });
});
