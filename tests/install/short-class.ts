import { expect, type Browser } from "@playwright/test";
import writeXlsxFile from "write-excel-file/node";
import { allText } from "../exports/read-back";
import { Classroom, makeAccount } from "../e2e/support/class";
import { download } from "../e2e/support/download";
import { passUntil, Player, whoseTurn } from "../e2e/support/promotion-player";
import type { App } from "../support/app";

const NAMES = ["Ana", "Ben", "Chen", "Łukasz"];

export async function openClassroom(browser: Browser, url: string, setupPath?: string) {
  const classroom = new Classroom({ url, setupLink: url + setupPath } as App, browser);
  classroom.instructor = await classroom.laptop();
  await makeAccount(classroom.instructor, classroom.app);
  return classroom;
}

/** Four students join, and one's move reaches the next by the stream. Gives their pages. */
export async function playOneTurn(classroom: Classroom) {
  await classroom.newSession();
  const pages = await classroom.joinAll(NAMES);
  // A page whose stream is held up would get by on polling.
  for (const page of pages) await page.route(/\/stream\?.*poll/, (poll) => poll.abort());
  await classroom.launch({ options: { Timers: "Relaxed" } });

  const players = pages.map((page, index) => new Player(NAMES[index]!, page));
  const first = await whoseTurn(players);
  await passUntil(players, [], (player) => player !== first);
  // A move whose answer is garbled still reaches the table, while its page sends it again and again.
  await expect(first.page.locator("[data-sending]")).toHaveCount(0);
  return pages;
}

/** A workbook is read by a process of its own, whose script Next's bundle has to find. */
export async function uploadWorkbook({ instructor }: Classroom) {
  const workbook = await writeXlsxFile([["Name"], ["Edda Example"]]).toBuffer();
  const read = await instructor.evaluate(async (bytes) => {
    const answer = await fetch("people/roster", { method: "POST", body: new Uint8Array(bytes) });
    return answer.text();
  }, Array.from(workbook));
  expect(read).toContain("Edda Example");
}

export async function exportDebrief(classroom: Classroom) {
  const page = classroom.instructor;
  await classroom.step("Debrief");
  // Next's own bundle draws this, while a worker makes the deck. Each has to find the fonts.
  await page
    .getByTitle(/^Download /)
    .first()
    .click();
  const png = await download(page.getByRole("link", { name: "Download PNG" }).first());
  expect(png.buffer.readUInt32BE(16)).toBe(1920);
  await page.getByText("Download", { exact: true }).click();
  const deck = await download(page.getByRole("button", { name: "Slides for PowerPoint" }));
  expect(allText(deck.buffer)).toContain("Łukasz");
  return deck.buffer;
}
