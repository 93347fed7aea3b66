import type { Page } from "@playwright/test";
import { parse } from "csv-parse/sync";
import { expectAccessible } from "../support/axe";
import { expect, test } from "../support/class";
import { addSessions, importList, newCourse } from "../support/course";
import { download } from "../support/download";

const CANVAS_LIST = [
  "Student,ID,SIS User ID,SIS Login ID,Section,Essay (901)",
  '"    Points Possible",,,,,10.00',
  '"Example, Ada",11,0041,aexample,Day,',
  '"Sample, Bo",12,0042,bsample,Day,',
  '"Madeup, Cy",13,0043,cmadeup,Evening,',
  '"Invented, Di",14,0044,dinvented,Evening,',
];
const LATE = '"Fable, Zoë",15,0045,zfable,Day,';

const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).last().click();
const rowsOf = async (page: Page, name: string) =>
  parse((await download(page.getByRole("link", { name }))).buffer, { bom: true }) as string[][];

test("two sections run three sessions, from a Canvas list to a Canvas marks file", async ({
  classroom,
}) => {
  test.slow();
  const { instructor: page, app } = classroom;
  const course = await newCourse(page, app.url, "A whole term");
  await importList(page, CANVAS_LIST.join("\n"));
  await addSessions(page, course, { title: "Day 1", date: "2031-03-03", section: "Day" });
  await addSessions(page, course, { title: "Evening 1", date: "2031-03-04", section: "Evening" });
  await addSessions(page, course, { title: "Together", date: "2031-03-10" });

  async function open(title: string) {
    await page.goto(course);
    await page.getByRole("link", { name: title }).first().click();
    classroom.code = await page.getByTestId("join-code").innerText();
    return page.url().replace(/\/\w+$/, "");
  }
  async function pickName(student: Page, name: string) {
    await student.goto(`${app.url}/play/${classroom.code}`);
    await student.getByLabel("Find your name").fill(name);
    await student.getByRole("radio", { name }).check();
    await press(student, "Join");
    await expect(student.getByRole("heading", { name: /You’re in/ })).toBeVisible();
  }
  async function joinByLink(student: Page, button = "Join") {
    await student.goto(`${app.url}/me`);
    await student.getByLabel("In class?").fill(classroom.code);
    await press(student, "Join");
    await student.getByRole("heading", { name: /^Join as/ }).waitFor();
    await press(student, button);
    await expect(student.getByRole("heading", { name: /You’re in/ })).toBeVisible();
  }
  async function play() {
    await classroom.launch();
    await page.getByText("More", { exact: true }).click();
    await page.getByText("Stop now…").click();
    await press(page, "Stop now");
    await expect(page.getByText("Stopped").first()).toBeVisible();
  }
  async function codeOf(name: string) {
    await page.goto(`${course}/links`);
    return (await rowsOf(page, "Mail merge file")).find(([each]) => each === name)!.at(-1)!;
  }
  async function typeCode(student: Page, code: string) {
    await student.goto(`${app.url}/me`);
    await student.getByLabel("code on your slip").fill(code.toLowerCase());
    await press(student, "Continue");
  }

  const [ada, shared, newLaptop] = await Promise.all([1, 2, 3].map(() => classroom.laptop()));
  const adasCode = await codeOf("Ada Example");
  await typeCode(ada, adasCode);
  await expect(ada.getByRole("heading", { name: "A whole term" })).toBeVisible();
  await expect(ada.getByText("Evening 1")).toHaveCount(0);

  const first = await test.step("the day section meets without Bo, and Ada reflects", async () => {
    const session = await open("Day 1");
    await joinByLink(ada);
    await play();
    await page.goto(`${session}/reflections`);
    await page.getByLabel("As homework").check();
    await page.getByLabel("Deadline").fill("2099-01-10T17:00");
    await press(page, "Set the reflection");
    await page.getByRole("link", { name: "Read and mark" }).waitFor();
    await ada.goto(session.replace("/sessions/", "/me/"));
    await ada.getByLabel("Your reflection").fill("I trusted too soon.");
    await press(ada, "Hand in");
    await expect(ada.getByText("Handed in", { exact: true })).toBeVisible();
    await press(page, "Close now");
    await press(page, "Close it");
    await page.getByRole("link", { name: "Read and mark" }).click();
    await page.getByLabel("Mark, out of 10").fill("8");
    await page.keyboard.press("Enter");
    await press(page, "Give marks back");
    await press(page, "Give back");
    await expect(page.getByText("Given back")).toBeVisible();
    return session;
  });

  await test.step("the evening section meets, and the two are pooled", async () => {
    const session = await open("Evening 1");
    await pickName(shared, "Cy Madeup");
    await play();
    await page.goto(`${session}/debrief`);
    await page.getByLabel("Pool with Day").click();
    await expect(page.getByText("Table 2 is from Day: Day 1.")).toBeVisible();
    expect(await page.content()).not.toContain("Ada Example");
  });

  await test.step("Zoë joins the course late, and Ada changes laptops in class", async () => {
    await page.goto(`${course}/students`);
    await importList(page, [...CANVAS_LIST, LATE].join("\n"));
    await open("Together");
    await joinByLink(ada);
    await typeCode(newLaptop, adasCode);
    await newLaptop.getByRole("heading", { name: "A whole term" }).waitFor();
    await joinByLink(newLaptop, "Move to this device");
    await pickName(shared, "Zoë Fable");
    await play();
    await newLaptop.goto(first.replace("/sessions/", "/me/"));
    await expect(newLaptop.getByText("8 out of 10")).toBeVisible();
  });

  await test.step("her link is replaced, and the old laptop opens nothing", async () => {
    await page.goto(`${course}/links`);
    await press(page, "Replace the link of Ada Example");
    await press(page, "Replace");
    await expect(page.getByText("Opened so far: 0 of 5")).toBeVisible();
    await typeCode(ada, adasCode);
    await expect(ada.getByText("That link or code opens nothing.")).toBeVisible();
    await typeCode(newLaptop, await codeOf("Ada Example"));
    await expect(newLaptop.getByRole("heading", { name: "A whole term" })).toBeVisible();
  });

  await page.goto(`${course}/marks`);
  await press(page, "Send to a gradebook");
  await expectAccessible(page, "The gradebooks");
  expect(await rowsOf(page, "Download for Canvas")).toEqual([
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Negotiation exercises"],
    ["Points Possible", "", "", "", "", "100"],
    ["Example, Ada", "11", "0041", "aexample", "Day", "90"],
    ["Sample, Bo", "12", "0042", "bsample", "Day", "0"],
    ["Madeup, Cy", "13", "0043", "cmadeup", "Evening", "50"],
    ["Invented, Di", "14", "0044", "dinvented", "Evening", "0"],
    ["Fable, Zoë", "15", "0045", "zfable", "Day", "100"],
  ]);
});
