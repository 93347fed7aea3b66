import type { Page } from "@playwright/test";
import { expectAccessible } from "../support/axe";
import { expect, test } from "../support/class";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole("heading", { name });

test("a borrowed browser asks who it is, keeps nothing of a leaver, and lets them back", async ({
  classroom,
}) => {
  const { instructor, app, code } = classroom;
  const joinPage = `${app.url}/play/${code}`;
  const laptop = await classroom.join("Noa");
  const phone = await classroom.laptop();
  await phone.goto(joinPage);

  await test.step("a list that comes late makes nobody twice", async () => {
    await button(instructor, "Add a class list").click();
    await instructor.getByLabel("Or paste names").fill("Noa Sample\nAna Example\nZed Hidden");
    await button(instructor, "Preview").click();
    await instructor.getByRole("dialog").getByRole("button").last().click();
    await expect(instructor.getByText("Is Noa the Noa Sample on your list?")).toBeVisible();
    await button(instructor, "Yes, match").click();
    await expect(heading(laptop, "You’re in, Noa Sample")).toBeVisible();
    expect(await (await fetch(`${app.loopbackUrl}/play/${code}`)).text()).not.toContain("Hidden");

    await phone.getByLabel("Your name").fill("ana");
    await button(phone, "Join").click();
    await expect(phone.getByRole("radio", { name: "Ana Example" })).toBeChecked();
    await button(phone, "Yes, that’s me").click();
    await expect(heading(phone, "You’re in, Ana Example")).toBeVisible();
  });

  await classroom.launch({ options: { Timers: "Off" } });
  const live = instructor.url();
  await test.step("a reload comes straight back, and the code asks", async () => {
    await laptop.reload();
    await expect(heading(laptop, "Table 1")).toBeVisible();
    await laptop.getByLabel("Message").fill("half written");
    await laptop.evaluate(() => localStorage.setItem("survey-unsent", "{}"));
    await laptop.goto(`${app.url}/?code=${code}`);
    await expect(heading(laptop, "Continue as Noa Sample?")).toBeVisible();
    await expectAccessible(laptop, "Continue as");
    await button(laptop, "Not me").click();
    await expect(laptop.getByLabel("Find your name")).toBeVisible();
    await expect
      .poll(() => laptop.evaluate(() => localStorage.length + sessionStorage.length).catch(String))
      .toBe(0);
    expect(await laptop.context().cookies()).toEqual([]);
  });

  await test.step("her name alone does not let anyone in, and the instructor does", async () => {
    await laptop.reload();
    await laptop.getByLabel("Find your name").fill("noa");
    await expect(laptop.getByRole("radio", { name: "Noa Sample already in" })).toBeChecked();
    await button(laptop, "Join").click();
    const seatCode = laptop.getByLabel("Seat code");
    await expect(seatCode).toHaveText(/^\w{6}$/);
    await classroom.step("Lobby");
    await instructor.getByRole("button", { name: /^Noa Sample/ }).click();
    await instructor.getByLabel("Seat code").fill(await seatCode.innerText());
    await button(instructor, "Let in").click();
    await expect(heading(laptop, "Table 1")).toBeVisible();
    await expect(laptop.getByLabel("Message")).toHaveValue("");
  });

  await test.step("leaving closes a report in another tab too", async () => {
    await instructor.goto(live);
    await instructor.getByText("More", { exact: true }).click();
    await instructor.getByText("Stop now…").click();
    await button(instructor, "Stop now").click();
    await expect(laptop.getByRole("button", { name: "Take the survey" })).toBeVisible();
    await instructor.goto(live.replace("/live", "/debrief/survey"));
    await button(instructor, "Release to students").click();
    await button(instructor, "Release").click();
    await expect(laptop.getByRole("link", { name: "Your report" })).toBeVisible();
    const report = await laptop.context().newPage();
    await report.goto(`${joinPage}/reports`);
    await expect(heading(report, "Noa Sample")).toBeVisible();
    await expect(button(report, "Not you? Leave")).toBeVisible();
    await button(laptop, "Leave").click();
    await button(laptop, "Sign out").click();
    for (const page of [laptop, report])
      await expect(page.getByLabel("Find your name")).toBeVisible();
  });
});
