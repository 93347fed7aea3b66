import { nanoid } from "nanoid";
import { expect, it, vi } from "vitest";
import { describeOnServer } from "../support/database/databases";
import { startPeers } from "../support/database/two-apps";
import { TestClass, valueOf } from "../tables/test-class";

async function twoApps() {
  const [first, second] = await startPeers();
  const here = await TestClass.open(first.db, { people: 5, sessions: first.sessions });
  const there = async () => (await second.sessions.find(here.session.row.id))!;
  await there();
  return { first, second, here, there };
}

describeOnServer("two apps", () => {
  it("each finds at once what the other has committed, in the same order", async () => {
    const { here, there } = await twoApps();
    await here.session.update({ title: "Renamed" });
    const { id: latecomer } = await here.join("Latecomer");
    expect((await there()).nameOf(latecomer)).toBe("Latecomer");
    expect((await there()).row.title).toBe("Renamed");

    valueOf(await here.launch());
    const [mirror] = (await there()).tables;
    const say = (text: string) => ({ type: "say", channel: { type: "table" }, text }) as const;
    const said = await Promise.all([
      here.request(1, say("from here")),
      mirror!.request(here.personAt(2), nanoid(), say("from there")),
      here.control({ type: "announce", text: "from the front" }),
    ]);
    said.forEach(valueOf);

    await Promise.all([there(), here.sessions.find(here.session.row.id)]);
    expect(mirror!.table.journal.of(1)).toEqual(here.table.journal.of(1));
    expect(here.lines(1)).toEqual(expect.arrayContaining(["from here", "from there"]));
    expect([...mirror!.table.userTexts.values()]).toEqual(["from the front"]);
  });

  it("one keeps a session's time, until it goes", async () => {
    const { first, second } = await twoApps();
    expect([await first.peers.leads("a"), await second.peers.leads("a")]).toEqual([true, false]);
    expect([await second.peers.leads("b"), await first.peers.leads("a")]).toEqual([true, true]);

    await first.stop();
    await expect.poll(() => second.peers.leads("a")).toBe(true);
  });

  it("reads what it missed while it was not listening", async () => {
    const { first, here, there } = await twoApps();
    const mirror = await there();
    await first.db.$executeRaw`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
      WHERE application_name = 'corner-office-listener' AND datname = current_database()`;
    await here.session.update({ title: "Missed" });

    await expect.poll(() => mirror.row.title, { timeout: 30_000 }).toBe("Missed");
  });

  it("knows who has a page open at the other", async () => {
    const { here, there } = await twoApps();
    const mirror = await there();
    const [person] = [...here.session.participants.keys()] as [string];
    const isHere = () => mirror.presence.isHere(person);
    const patiently = { timeout: 30_000 };
    await expect.poll(() => (vi.setSystemTime(Date.now() + 60_000), isHere())).toBe(false);
    await expect.poll(() => (here.session.presence.heard(person), isHere()), patiently).toBe(true);
  });

  it("drops a session that the other has deleted", async () => {
    const { first, here, there } = await twoApps();
    await first.db.session.delete({ where: { id: here.session.row.id } });
    expect(await there()).toBeNull();
  });
});
