import { strFromU8, unzipSync } from "fflate";
import { nanoid } from "nanoid";
import { expect, onTestFinished, test } from "vitest";
import type { Database } from "@/lib/db/database";
import { findActivity, listActivities } from "@/lib/analysis/activities";
import { Debrief } from "@/lib/analysis/debrief";
import { rankedFindings } from "@/lib/analysis/findings";
import { fileName, respondWithFile } from "@/lib/exports/download";
import { makeDocument } from "@/lib/exports/document";
import { control } from "@/lib/sessions/controls";
import { join } from "@/lib/sessions/joining/join";
import { launch } from "@/lib/sessions/launch/launch";
import { LiveSessions } from "@/lib/sessions/live-sessions";
import { debriefDocument, debriefPicture, exportDataOf } from "@/lib/exports/debrief-files";
import { describeOnDatabase } from "../support/database/databases";
import { findGame } from "../support/games";
import { seatedClass } from "./seated-class";

/** Łukasz sits with bots at table 1, and table 2 has only bots. */
async function openClass(db: Database, simulated = false) {
  const sessions = new LiveSessions(db);
  onTestFinished(() => sessions.close());
  const instructor = await db.instructor.create({ data: { email: nanoid(), passwordHash: "" } });
  const session = await sessions.create({
    instructorId: instructor.id,
    title: "Week 3",
    simulated,
  });
  await join(session, "Łukasz", "token");
  const bots = [null, null, null, null];
  const seating = [
    [...session.participants.keys(), ...bots],
    [null, ...bots],
  ];
  const debriefOf = async (number: number) =>
    new Debrief(session, (await findActivity(sessions, session, number))!);

  async function play(game: string) {
    const number = (session.activity?.number ?? 0) + 1;
    const plan = { number, game, options: {}, minutes: null, bots: "mixed", seating };
    expect(await launch(session, { ...plan, pace: "standard" })).toMatchObject({ ok: true });
    return debriefOf(number);
  }
  return { session, play, debriefOf };
}

const zipOf = (debrief: Debrief) => debriefDocument(debrief, makeDocument, "zip", "names");

async function svgOf(debrief: Debrief, tableNumber: number | null, chart: string) {
  const table = debrief.activity.tables.find(({ number }) => number === tableNumber) ?? null;
  const { name, body } = (await debriefPicture(debrief, table, chart, "svg"))!;
  return { name, svg: strFromU8(body) };
}

test("where people sat and never moved, a sample class counts its bots and a real one has no findings", () => {
  const { session, activity } = seatedClass(findGame("promotion")!, 3).debrief;
  for (const { log } of activity.tables)
    for (const event of log.gameEvents)
      if (event.by === "person") Object.assign(event, { by: "bot" });
  const debrief = new Debrief(session, activity);
  expect(debrief.findings()).toEqual([]);

  Object.assign(session.row, { simulated: true });
  const findings = debrief.findings();
  expect(findings.length).toBeGreaterThan(4);
  for (const { chart } of findings) expect(chart.summary).toMatch(/^In this simulated class/);
  expect(rankedFindings(activity.game, exportDataOf(debrief, "names").tables)).toEqual(findings);
});

describeOnDatabase("a debrief", (db) => {
  test("the class shows each table's first chart, and a table all of its own", async () => {
    const debrief = await (await openClass(db())).play("office-gossip");
    const whole = debrief.screen(null);
    expect(whole.findings).toEqual([]);
    expect(whole.tables).toMatchObject([
      { number: 1, status: "playing", ending: null, charts: [{ id: "standing" }] },
      { number: 2, status: "playing", ending: null, charts: [{ id: "standing" }] },
    ]);
    const [table, ...others] = debrief.screen(debrief.activity.tables[1]!).tables;
    expect([table?.number, others]).toEqual([2, []]);
    expect(table?.charts.map(({ id }) => id)).toEqual(["standing", "suspicion", "who-led"]);
  });

  test("a download says whose it is, and whether the game had ended", async () => {
    const { session, play } = await openClass(db());
    const debrief = await play("promotion");
    const playing = await svgOf(debrief, 1, "power-and-status");
    expect(playing.name).toBe("week-3-promotion-table-1-power-and-status.svg");
    expect(playing.svg).toContain(">Table 1 · Promotion · still playing<");
    expect(playing.svg).toContain(">Łukasz<");

    await control(session, null, nanoid(), { type: "stop" });
    const stopped = await svgOf(debrief, 1, "power-and-status");
    expect(stopped.svg).toContain(">Table 1 · Promotion · stopped before the end<");
  });

  test("a sample class is called simulated, and so is a real class's table of bots", async () => {
    const real = await (await openClass(db())).play("promotion");
    const sample = await (await openClass(db(), true)).play("promotion");
    for (const { name, svg } of [
      await svgOf(real, 2, "power-and-status"),
      await svgOf(sample, 1, "power-and-status"),
    ]) {
      expect(name).toMatch(/-simulated\.svg$/);
      expect(svg).toContain(" · simulated<");
    }
    expect((await zipOf(real)).name).toBe("week-3-promotion-data.zip");
    expect((await zipOf(sample)).name).toBe("week-3-promotion-data-simulated.zip");
  });

  test("an earlier game keeps its own charts and data", async () => {
    const { session, play, debriefOf } = await openClass(db());
    await play("promotion");
    const second = await play("office-gossip");
    expect(await listActivities(db(), session.row.id)).toEqual([
      { number: 1, game: "Promotion" },
      { number: 2, game: "Office Gossip" },
    ]);
    expect((await svgOf(second, 1, "standing")).name).toBe(
      "week-3-game-2-office-gossip-table-1-standing.svg",
    );

    const first = await debriefOf(1);
    expect(first.screen(null).tables[0]).toMatchObject({
      ending: "Stopped before the end. Lead shared, 6 points short of the goal",
    });
    expect(strFromU8(unzipSync((await zipOf(first)).body)["seats.csv"]!)).toContain("Łukasz");
    expect(await debriefPicture(first, first.activity.tables[0]!, "standing", "png")).toBeNull();
  });
});

test.each([
  ['Power/Status: "A" \\ B\r\n', "power-status-a-b-data.zip"],
  ["Zoë’s 谈判课", "zoës-谈判课-data.zip"],
  ["???", "data.zip"],
  ["谈".repeat(200), `${"谈".repeat(40)}-data.zip`],
])("the title %j makes a file name that a header can carry", (title, expected) => {
  const name = fileName([title, "data"], "zip");
  expect(name).toBe(expected);
  const { headers } = respondWithFile({ name, type: "application/zip", body: new Uint8Array() });
  expect(decodeURIComponent(headers.get("Content-Disposition")!.split("''")[1]!)).toBe(expected);
});
