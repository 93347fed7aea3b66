import { chromium, type Page } from "@playwright/test";
import { openDatabase } from "@/lib/db/open";
import { projectPath } from "@/lib/db/project-path.js";
import { Classroom, makeAccount } from "../e2e/support/class";
import { Player } from "../e2e/support/promotion-player";
import { startApp } from "../support/app";
import { launchOptions } from "../support/browser.js";
import { FINISHED_TABLE, playIntoMidGame } from "./class-in-play";

/** For charts to be drawn, and for the bots to carry on a little. */
const SETTLE_MS = 4000;

async function shoot(page: Page, name: string) {
  await page.evaluate(() => scrollTo(0, 0));
  await page.mouse.move(0, 0);
  await page.waitForTimeout(SETTLE_MS);
  await page.screenshot({ path: projectPath(`docs/images/${name}.png`) });
  console.log(`Wrote docs/images/${name}.png.`);
}

const app = await startApp();
const browser = await chromium.launch(launchOptions());
try {
  const classroom = new Classroom(app, browser);
  const [instructor, student] = [await classroom.laptop(), await classroom.laptop()];
  await makeAccount(instructor, app);

  await app.kill("SIGTERM");
  const { db, close } = await openDatabase({ dataDir: app.dataDir });
  const { id, code, token } = await playIntoMidGame(db).finally(close);
  await app.restart();

  await student.context().addCookies([{ name: "participant", value: token, url: app.url }]);
  await student.goto(`${app.url}/play/${code}`);
  const player = new Player("Ada", student);
  await player.openTab("History");
  await player.hand.first().click();
  await shoot(student, "table");

  await instructor.goto(`${app.url}/sessions/${id}/live`);
  await shoot(instructor, "console");

  await instructor.goto(`${app.url}/sessions/${id}/debrief`);
  const name = `Table ${FINISHED_TABLE}`;
  const chart = instructor.getByRole("article", { name, exact: true });
  await chart.getByRole("link", { name, exact: true }).click();
  await instructor.getByRole("heading", { name: "Power and Status over time" }).waitFor();
  await shoot(instructor, "debrief");
} finally {
  await browser.close();
  await app.stop();
}
