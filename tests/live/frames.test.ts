import { expect, it, vi } from "vitest";
import { consoleSource } from "@/lib/live/console/console-source";
import { feedOf } from "@/lib/live/console/feed";
import { FrameMaker, hasNews } from "@/lib/live/frames";
import { studentSource } from "@/lib/live/student-source";
import { patched } from "@/lib/patch";
import { describeOnDatabase } from "../support/database/databases";
import { TestClass } from "../tables/test-class";

describeOnDatabase("frames", (db) => {
  it("patch a page's screen into exactly what a reload would give", async () => {
    const game = await TestClass.playing(db());
    const source = studentSource(game.session, game.personAt(1));
    const frames = new FrameMaker(source);
    let screen = JSON.parse(JSON.stringify(frames.next().screen));
    for (let turn = 0; turn < 30; turn++) {
      await game.expire();
      screen = patched(screen, JSON.parse(JSON.stringify(frames.next())).patch);
    }

    expect(screen).toEqual(source.screen());
  });

  it("give a console that stayed open the feed that a new one would get", async () => {
    const game = await TestClass.playing(db());
    const source = consoleSource(game.session);
    for (let turn = 0; turn < 60; turn++) {
      source.screen();
      await game.expire();
    }

    const { feed } = source.screen().activity!;
    expect(Object.keys(feed).length).toBeGreaterThan(20);
    expect(feed).toEqual(feedOf({}, [game.table], "public"));
  });

  it("carry only the history that a returning page lacks, or all of it at a new table", async () => {
    const game = await TestClass.playing(db());
    const source = studentSource(game.session, game.personAt(1));
    const { id, items } = new FrameMaker(source).next().journal!;
    const cursor = { id, length: items.length };
    await game.request(2, { type: "say", channel: { type: "table" }, text: "missed" });
    expect(new FrameMaker(source, cursor).next().journal).toMatchObject({
      from: items.length,
      items: [{ text: "missed" }],
    });

    await game.launch();
    expect(new FrameMaker(source, cursor).next().journal).toMatchObject({ from: 0 });
  });

  it("have no news for a seat or the console when others pass a window, or whisper", async () => {
    const game = await TestClass.playing(db());
    const [actor] = game.awaited() as [number];
    await game.request(actor, game.answer(actor, game.table.prompts(actor)[0]!.choices[0]));
    const others = game.awaited();
    const watchers = [
      new FrameMaker(studentSource(game.session, game.personAt(actor))),
      new FrameMaker(consoleSource(game.session, { table: 1 })),
    ];
    for (const frames of watchers) frames.next();

    await game.request(others[0]!, {
      type: "say",
      channel: { type: "private", to: others[1]! },
      text: "psst",
    });
    for (const seat of others)
      expect(await game.request(seat, game.answer(seat, { type: "pass" }))).toMatchObject({
        ok: true,
      });

    expect(watchers.map((frames) => hasNews(frames.next()))).toEqual([false, false]);
  });

  it("hold the console's secrets for 30 s, whatever time a browser claims", async () => {
    const game = await TestClass.playing(db());
    await game.request(1, { type: "say", channel: { type: "private", to: 2 }, text: "psst" });
    const source = consoleSource(game.session, { table: 1, secretsFrom: Date.now() + 3_600_000 });
    const sent = () => JSON.stringify(new FrameMaker(source).next());
    expect(sent()).toMatch(/"hand":\[.*psst/);

    vi.setSystemTime(Date.now() + 30_000);
    expect(sent()).not.toMatch(/"hand":\[|psst/);
  });
});
