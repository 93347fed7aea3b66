// Makes a course through its screens.

import { expect, type Page } from "@playwright/test";
import type { Classroom } from "./class";

const press = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true }).click();

/** Gives the course's address, and leaves the page on Students. An account's titles must differ. */
export async function newCourse(page: Page, appUrl: string, title: string) {
  await page.goto(`${appUrl}/sessions`);
  await press(page, "New course");
  await page.getByRole("dialog").getByLabel("Title").fill(title);
  await press(page, "Make the course");
  await page.waitForURL("**/students");
  return page.url().replace(/\/students$/, "");
}

/** Opens the preview of a class list, from the Students tab. */
export async function previewList(page: Page, csv: string) {
  await press(page, "Import a list");
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
  await expect(page.getByRole("region", { name: "Preview" })).toBeVisible();
}

export async function importList(page: Page, csv: string) {
  await previewList(page, csv);
  await press(page, /^(Add \d+ students?|Update the list)$/);
  await expect(page.getByRole("dialog")).toBeHidden();
}

interface Series {
  title: string;
  date: string;
  section?: string;
  weeks?: number;
}

/** Leaves the page on the course's list of sessions. */
export async function addSessions(
  page: Page,
  course: string,
  { title, date, section, weeks = 1 }: Series,
) {
  await page.goto(course);
  await press(page, "Add sessions");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Title").fill(title);
  await dialog.getByLabel("Date").fill(date);
  if (section) await dialog.getByLabel("Section").selectOption(section);
  await dialog.getByLabel("Number of weeks").fill(String(weeks));
  await press(page, "Add");
  await expect(dialog).toBeHidden();
}

/** Joins a session that has a class list, under a name that is not on it. */
export async function walkIn(classroom: Classroom, name: string) {
  const student = await classroom.laptop();
  await student.goto(`${classroom.app.url}/play/${classroom.code}`);
  await press(student, "I’m not on the list");
  await student.getByLabel("Your name", { exact: true }).fill(name);
  await press(student, "Join");
  await expect(student.getByRole("heading", { name: /You’re in/ })).toBeVisible();
  return student;
}
