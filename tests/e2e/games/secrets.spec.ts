// Two stored games differ only in what a viewer cannot know. What reaches that viewer's browser,
// as a page, a stream or an action's result, must then be the same for both.

import { createHash } from "node:crypto";
import { expect, test, type Page } from "@playwright/test";
import type { Database } from "@/lib/db/database";
import { openDatabase } from "@/lib/db/open";
import type { Game } from "@/lib/engine/game";
import { seatsUpTo } from "@/lib/engine/seat";
import { rowOf } from "@/lib/tables/log/store";
import { startApp, type App } from "../../support/app";
import { makeAccount } from "../support/class";
import { waitForReact } from "../support/hydration";
import { caseTwins, TWIN_SEATS, twinsFor } from "../support/twins";
import { findGame, GAMES, scenarioOf } from "../../support/games";

const TOKEN = "seat-one";
const cases = [...GAMES, findGame("gasworks")!].flatMap((game, index) =>
  ([1, "public"] as const).map((viewer) => ({
    game,
    viewer,
    twins: game.reveal ? caseTwins(viewer) : twinsFor(game, viewer),
    codes: ["A", "B"].map((side) => `TWIN${index}${viewer === 1 ? "S" : "P"}${side}`),
  })),
);

/** A session's id is its code, and its other ids begin with it. */
async function store(
  db: Database,
  game: Game,
  code: string,
  { log, scenario }: (typeof cases)[0]["twins"][0],
) {
  const people = seatsUpTo(TWIN_SEATS).map((seat) => ({
    id: `${code}${seat}`,
    name: `Student ${seat}`,
    nameKey: String(seat),
    tokenHash: createHash("sha256")
      .update(seat === 1 ? TOKEN : String(seat))
      .digest("base64url"),
    joinedAt: new Date(seat),
  }));
  const { id: instructorId } = await db.instructor.findFirstOrThrow();
  const activity = {
    number: 1,
    game: game.about.id,
    scenario: scenario ?? scenarioOf(game),
    tables: { create: { id: code, number: 1 } },
  };
  await db.session.create({
    data: {
      id: code,
      code,
      instructorId,
      title: "Twin",
      participants: { create: people },
      activities: { create: activity },
    },
  });
  const holders = people.map(({ id }) => ({ participant: id }));
  const opening = { type: "table/opened", options: {}, pace: "off", minutes: null, holders };
  await db.entry.createMany({
    data: [[opening], ...log].map((events, index) =>
      rowOf(code, {
        sequence: index + 1,
        commandId: String(index),
        by: "person",
        seat: null,
        at: Date.now(),
        events,
      }),
    ),
  });
}

let app: App;
let page: Page;

test.beforeAll(async ({ browser }) => {
  test.setTimeout(180_000);
  app = await startApp();
  page = await browser.newPage();
  waitForReact(page);
  await makeAccount(page, app);
  await page.goto("about:blank");
  await app.kill("SIGTERM");

  const { db, close } = await openDatabase({ dataDir: app.dataDir });
  for (const { game, twins, codes } of cases) {
    const [first, second] = codes as [string, string];
    await store(db, game, first, twins[0]);
    // The second also has a command and a private message that the first has not.
    await store(db, game, second, { ...twins[1], log: [...twins[1].log, []] });
    const channel = { type: "private", to: 3 };
    await db.message.create({
      data: {
        id: "m",
        tableId: second,
        participantId: `${second}2`,
        seat: 2,
        channel,
        audience: [2, 3],
        text: "psst",
        at: new Date(),
      },
    });
  }
  await close();
  await app.restart();
  await page.goto(`${app.url}/api/health`);
});

test.afterAll(async () => {
  await page.close();
  await app.stop();
});

/** A stream's first frame, or all of anything else. */
function fetched(path: string, init?: RequestInit) {
  return page.evaluate(
    async ({ path, init }) => {
      const response = await fetch(path, init);
      if (!response.ok) throw new Error(`${path} answered ${response.status}`);
      if (response.headers.get("content-type") !== "text/event-stream") return response.text();
      const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
      let text = "";
      while (!text.endsWith("\n\n")) text += (await reader.read()).value;
      await reader.cancel();
      return text;
    },
    { path, init },
  );
}

/** The data in a page, from which all of its markup is made. Rows come in no fixed order. */
async function pageData(path: string) {
  const html = await fetched(path);
  const chunks = [...html.matchAll(/self\.__next_f\.push\((\[1,.*?\])\)<\/script>/g)];
  const rows = chunks
    .map(([, chunk]) => JSON.parse(chunk!)[1])
    .join("")
    .split("\n");
  return rows
    .filter((row) => row.includes("Student"))
    .map((row) => row.slice(row.indexOf('"first"')))
    .map((row) => row.replace(/"\$[L@]?[0-9a-f]+"/g, '"$"'))
    .join("\n");
}

/** Who is online, and what time it is, are no secret. */
const plain = (text: string, code: string) =>
  text
    .replaceAll(code, "CODE")
    .replace(/\d{13}/g, "TIME")
    .replace(/"(away|here)":\w+|"needs":\[.*?\],"feed"/g, "")
    // The projector lists those who are here.
    .replace(/"names":\[[^\]]*\],"activity"/g, "");

async function toStudent(game: Game, code: string, states: unknown[]) {
  await page
    .context()
    .addCookies([{ name: "participant", value: TOKEN, url: `${app.url}/play/${code}` }]);
  const received = [
    await pageData(`/play/${code}`),
    await fetched(`/play/${code}/stream`),
    await fetched(`/play/${code}/stream?poll`),
  ];

  // The page asks for its stream once the student says who they are.
  await page.goto(`${app.url}/play/${code}`);
  await Promise.all([
    page.waitForRequest(/\/stream/),
    page.getByRole("button", { name: "Continue" }).click(),
  ]);
  const action = page.waitForRequest((request) => "next-action" in request.headers());
  await page.getByRole("button", { name: "Raise hand" }).click();
  await page.getByRole("button", { name: "Lower hand" }).waitFor();
  const headers = { "next-action": (await action).headers()["next-action"]! };
  await page.goto(`${app.url}/api/health`);

  // Each answer that another seat has in either twin, tried from this one, and never a legal one.
  const own = states.flatMap((state) => game.prompts(state, 1)).map(({ id }) => id);
  const moves = states
    .flatMap((state) => seatsUpTo(TWIN_SEATS).flatMap((seat) => game.prompts(state, seat)))
    .map(({ id, choices }) => ({
      type: "answer",
      prompt: id,
      choice: own.includes(id) ? "nonsense" : choices[0],
    }));
  const acts = game.about.freeForm ? [{ type: "act", act: { type: "withdraw", offer: 1 } }] : [];
  for (const [index, move] of [...moves, ...acts].entries()) {
    const body = JSON.stringify([
      code,
      { table: code, id: `attempt-${index}`, request: { type: "move", move } },
    ]);
    received.push(await fetched(`/play/${code}`, { method: "POST", headers, body }));
  }
  expect(received.at(-1)).toContain('"ok":false');
  return received;
}

async function toTheRoom(code: string) {
  const paths = [
    `/sessions/${code}/stream?table=1`,
    `/sessions/${code}/stream?table=1&poll`,
    `/projector/${code}/stream`,
    `/sessions/${code}/debrief/stream?poll`,
    `/sessions/${code}/debrief/stream?table=1&poll`,
  ];
  const received = [await pageData(`/sessions/${code}/live`)];
  for (const path of paths) received.push(await fetched(path));
  return received;
}

for (const { game, viewer, twins, codes } of cases) {
  const who = viewer === 1 ? "a student" : "the console and the projector";
  test(`${game.about.title} sends ${who} nothing that they cannot know`, async () => {
    const states = twins.map(({ state }) => state);
    const sent: string[][] = [];
    for (const code of codes) {
      const received = viewer === 1 ? await toStudent(game, code, states) : await toTheRoom(code);
      sent.push(received.map((text) => plain(text, code)));
    }

    expect(game.view(states[0], "instructor")).not.toEqual(game.view(states[1], "instructor"));
    expect(sent[0]![0]).toContain('"view":{');
    expect(sent[0]).toEqual(sent[1]);
  });
}

test("the same comparison does tell the twins apart once secrets are asked for", async () => {
  for (const { codes } of cases) {
    const sent = [];
    for (const code of codes)
      sent.push(plain(await fetched(`/sessions/${code}/stream?secrets=${Date.now()}`), code));
    expect(sent[0]).not.toEqual(sent[1]);
  }
});

test("a case's twins differ once the instructor reveals it, on the console or the debrief", async () => {
  const [first, second] = cases.at(-1)!.codes as [string, string];
  const debrief = async (code: string) =>
    plain(await fetched(`/sessions/${code}/debrief/stream?table=1&poll`), code);
  for (const path of [`${first}/live`, `${second}/debrief`]) {
    await page.goto(`${app.url}/sessions/${path}`);
    const reveal = page.getByRole("button", { name: "Reveal", exact: true });
    await reveal.click();
    await page.getByRole("dialog").getByRole("button", { name: "Reveal" }).click();
    await expect(reveal).toHaveCount(0);
  }
  await expect(page.getByText("The points are still secret.")).toBeHidden();
  expect(await debrief(first)).not.toEqual(await debrief(second));
});
