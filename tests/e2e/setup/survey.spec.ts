import { unzipSync } from "fflate";
import { readPdf } from "../../exports/read-back";
import { expectAccessible } from "../support/axe";
import { expect, test } from "../support/class";
import { download } from "../support/download";

test("a student takes the survey, opens their report from home, and is erased", async ({
  classroom,
}) => {
  const { instructor } = classroom;
  const surveyPage = instructor.url().replace(/\/lobby$/, "/debrief/survey");
  const lobby = instructor.url();
  const student = await classroom.laptop();
  await student.goto(`${classroom.app.url}/play/${classroom.code}`);
  await student.getByRole("button", { name: "More on privacy" }).click();
  await expect(student.getByRole("dialog")).toContainText("including private messages");
  await expectAccessible(student, "Privacy");
  await classroom.join("Łukasz", student);
  const mate = await classroom.join("<b>");

  await classroom.step("Debrief");
  await instructor.getByRole("link", { name: /Add survey questions/ }).click();
  await instructor.getByRole("button", { name: "Ask for consent" }).click();
  await instructor.getByRole("button", { name: "Ask students" }).click();
  await student.getByRole("button", { name: "Research use" }).click();
  await expectAccessible(student, "Consent");
  await student.getByRole("button", { name: "I agree" }).click();
  await instructor.getByRole("button", { name: "Add a question" }).click();
  await instructor.getByLabel("Question 1", { exact: true }).fill("What surprised you?");
  await instructor.getByRole("button", { name: "Save questions" }).click();
  await expect(instructor.getByText("Saved", { exact: true })).toBeVisible();

  await classroom.launch();
  await instructor.getByText("More", { exact: true }).click();
  await instructor.getByRole("button", { name: /^Stop/ }).click();
  await instructor.getByRole("dialog").getByRole("button", { name: /^Stop/ }).click();
  const take = student.getByRole("button", { name: "Take the survey" });
  await take.click();
  await instructor.goto(surveyPage);
  const progress = instructor.getByRole("region", { name: "Who has answered" });
  await expect(progress).toContainText("0 of 2");
  await expect(instructor.getByText("1 agreed · 0 declined · 1 not answered")).toBeVisible();

  // The digits rate and move on. A reload loses nothing.
  await expect(student.getByRole("radio").first()).toBeFocused();
  await student.keyboard.type("452=1+1");
  await student.reload();
  await take.click();
  await expect(student.getByLabel("What surprised you?")).toHaveValue("=1+1");
  const respect = student.getByRole("radiogroup", { name: "<b>: Respect" });
  await expect(respect.getByLabel("5")).toBeChecked();
  await expectAccessible(student, "A survey, filled in");
  await student.getByRole("button", { name: "Send answers" }).click();
  await expect(take).toBeHidden();
  await expect(progress).toContainText("1 of 2");
  await expect(progress).not.toContainText("Łukasz");
  await instructor.getByText("Read 1 answer").click();
  await expect(instructor.getByText("=1+1")).toBeVisible();
  await expectAccessible(instructor, "The answers");

  await instructor.getByRole("button", { name: "Release to students" }).click();
  await instructor.getByRole("button", { name: "Release", exact: true }).click();
  const [report] = await Promise.all([
    student.context().waitForEvent("page"),
    student.getByRole("link", { name: "Your report" }).click(),
  ]);
  await report.goto(await report.getByLabel("Private link").inputValue());
  await student.getByPlaceholder("Say something").fill("Good game");
  await student.keyboard.press("Enter");
  await expect(mate.locator("body")).toContainText("Good game");
  await student.context().clearCookies();
  expect((await report.reload())!.headers()).toMatchObject({
    "referrer-policy": "no-referrer",
    "x-robots-tag": "noindex, nofollow",
  });
  await expect(report.getByRole("heading", { level: 1 })).toContainText("Łukasz");
  await expectAccessible(report, "A report");
  const kept = await download(report.getByRole("button", { name: "Keep as a PDF" }));
  expect((await readPdf(kept.buffer))[0]).toContain("Łukasz");
  const all = await download(instructor.getByRole("button", { name: "Download all as a ZIP" }));
  const zip = unzipSync(all.buffer);
  expect(Object.keys(zip)).toHaveLength(2);

  await instructor.goto(lobby);
  await instructor.getByRole("button", { name: /Łukasz/ }).click();
  await instructor.getByRole("button", { name: "Erase…" }).click();
  await instructor.getByRole("button", { name: "Erase for good" }).click();
  await expect(instructor.locator("main")).not.toContainText(/Łukasz|Erased/);
  await expect(mate.locator("main").first()).toContainText("Erased person");
  await expect(mate.getByText(/Łukasz|Good game/)).toHaveCount(0);
  await expect(student.getByLabel("Your name")).toBeVisible();
  await report.reload();
  await expect(report.getByRole("heading", { name: "No report here" })).toBeVisible();
});

test("a launch asks first while a survey is half filled in, and loses none of it", async ({
  classroom,
}) => {
  const { instructor } = classroom;
  const [student] = await classroom.joinAll(["Noa", "Ana"]);
  const take = student!.getByRole("button", { name: "Take the survey" });
  const respect = student!.getByRole("radiogroup", { name: "Ana: Respect" }).getByLabel("5");
  async function stop() {
    await instructor.getByText("More", { exact: true }).click();
    await instructor.getByRole("button", { name: /^Stop/ }).click();
    await instructor.getByRole("dialog").getByRole("button", { name: /^Stop/ }).click();
  }
  async function fillIn(keys: string) {
    await take.click();
    await expect(student!.getByRole("radio").first()).toBeFocused();
    await student!.keyboard.type(keys);
  }
  await classroom.launch();
  await stop();
  await fillIn("45");

  await instructor.goto(instructor.url().replace("/live", "/tables"));
  await instructor.getByRole("button", { name: "Launch Promotion", exact: true }).click();
  await expect(instructor.getByRole("dialog")).toContainText("1 student has begun the survey");
  await instructor.getByRole("button", { name: "Launch now" }).click();
  await instructor.waitForURL("**/live");
  await expect(respect).toBeHidden();

  await stop();
  await fillIn("111");
  await student!.getByRole("button", { name: "Send answers" }).click();
  await expect(student!.getByText("You have not sent the survey for game 1.")).toBeVisible();
  await take.click();
  await expect(respect).toBeChecked();
});
