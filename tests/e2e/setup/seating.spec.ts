import type { Page } from "@playwright/test";
import { expectAccessible } from "../support/axe";
import { expect, test } from "../support/class";

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

test("a plan is adjusted, kept and launched, and seats only those who are here and ready", async ({
  classroom,
}) => {
  const { instructor } = classroom;
  const plan = instructor.getByRole("list", { name: "Seating" });
  const name = (text: string) => plan.getByRole("button", { name: text });
  const tableOf = (text: string) => plan.getByRole("listitem").filter({ hasText: text });

  const leaver = await classroom.laptop();
  const connected = leaver.waitForResponse(/\/stream/);
  await classroom.join("Eli", leaver);
  await connected;
  await leaver.close();
  const [ana, ben, chen] = (await classroom.joinAll(["Ana", "Ben", "Chen"])) as [Page, Page, Page];

  await test.step("whoever closed their page is named, and not seated", async () => {
    await classroom.step("Tables");
    await instructor.getByRole("radio", { name: "Cook the Books" }).check();
    await instructor.getByText("Options", { exact: true }).click();
    await instructor.getByLabel("Seats at a table").selectOption({ label: "2" });
    await instructor.getByText("Advanced", { exact: true }).click();
    await instructor.getByLabel("Class experiment").selectOption({ label: "Private messages" });
    await expect(instructor.getByText("Away, and so not seated: Eli.")).toBeVisible();
    await expect(instructor.getByText("3 students, 1 bot")).toBeVisible();
  });

  await test.step("two are kept apart, and another browser would have the same settings", async () => {
    await press(instructor, "Keep apart");
    await instructor.getByLabel("Start a list with").selectOption({ label: "Ana" });
    const saved = instructor.waitForResponse((response) =>
      /"apart":\[\["\w+","\w+"\]\]/.test(response.request().postData() ?? ""),
    );
    await instructor.getByLabel("Apart from").selectOption({ label: "Ben" });
    await saved;
    await instructor.evaluate(() => [localStorage, sessionStorage].forEach((kept) => kept.clear()));
    await instructor.reload();
    await expect(instructor.getByRole("radio", { name: "Cook the Books" })).toBeChecked();
    await expect(instructor.getByText(/, an experiment$/)).toBeVisible();
    await expect(tableOf("Ana")).not.toContainText("Ben");
  });

  await test.step("a name is moved by dragging, and by keyboard", async () => {
    const [mate, loner] = (await tableOf("Chen").innerText()).includes("Ana")
      ? ["Ana", "Ben"]
      : ["Ben", "Ana"];
    await name("Chen").hover();
    await instructor.mouse.down();
    const { x, y } = (await name(loner).boundingBox())!;
    await instructor.mouse.move(x + 20, y + 10, { steps: 5 });
    await instructor.mouse.up();
    await expect(tableOf("Chen")).toContainText(loner);

    // dnd-kit swallows every click, and so Enter, for 50 ms after a drop. This timer ends after its own.
    await instructor.evaluate(() => new Promise((resolve) => setTimeout(resolve, 50)));
    await name(mate).press("Enter");
    await name("Chen").press("Enter");
    await expect(name(mate)).toBeFocused();
    await expect(tableOf("Ana")).toContainText("Ben");
    await expect(instructor.getByRole("button", { name: "Keep apart" })).toContainText("not met");
  });

  await test.step("students give their table's number, and answer a ready check", async () => {
    await instructor.getByLabel("How to seat").selectOption({ label: "By table number" });
    await press(instructor, "Ready check");
    for (const [page, number] of [
      [ana, "7"],
      [ben, "9"],
    ] as const) {
      await page.getByLabel("Table number").fill(number);
      await press(page, "Send");
      await press(page, "I’m ready");
    }
    await expect(instructor.getByText("2 of 3 ready")).toBeVisible();
    await expect(instructor.getByText("Waiting for Chen.")).toBeVisible();
    await expect(tableOf("Ben")).toContainText("Table 9");
    await expectAccessible(instructor, "A ready check, half answered");
  });

  await test.step("the ready play at their own tables, one in each half of the experiment", async () => {
    await press(instructor, "Launch with the 2 ready");
    await instructor.waitForURL("**/live");
    await expect(ana.getByRole("heading", { name: "Table 7 · Cook the Books" })).toBeVisible();
    await expect(ben.getByRole("heading", { name: "Table 9 · Cook the Books" })).toBeVisible();
    await expect(chen.getByRole("complementary", { name: "From your instructor" })).toBeHidden();
    await expect(chen.getByRole("heading", { name: /^Table \d/ })).toBeHidden();
    await expect(
      instructor.getByRole("list", { name: "Experiment" }).getByRole("listitem"),
    ).toHaveText([/Private messages: off at table [79]/, /Private messages: on at table [79]/]);
  });
});

test("a case's roles are given by hand, and the wall names no terms", async ({ classroom }) => {
  const { instructor } = classroom;
  const [ana] = await classroom.joinAll(["Ana", "Ben", "Chen"]);
  await classroom.step("Tables");
  await instructor.getByRole("radio", { name: "A negotiation case" }).check();
  await expect(instructor.getByText("3 students, no bots")).toBeVisible();
  await instructor.getByLabel("Time to prepare").selectOption({ label: "None" });
  await instructor.getByText("Teaching note").click();
  await expect(instructor.getByText("Use this as a first case.")).toBeVisible();
  await instructor.getByLabel("How to give roles").selectOption("hand");
  for (const [name, label] of Object.entries({ Ben: "Seller", Chen: "Seller", Ana: "Buyer" }))
    await instructor.getByLabel(`Role of ${name}`).selectOption({ label });
  await expect(instructor.getByText(/(Ben and Chen|Chen and Ben) share a role/)).toBeVisible();
  await expectAccessible(instructor, "A case’s launch form");
  await press(instructor, "Launch The Roaster");

  await expect(ana.getByRole("heading", { name: "Your role: Buyer", exact: true })).toBeVisible();
  await ana.getByRole("form", { name: "Your proposal" }).getByRole("spinbutton").fill("15000");
  await press(ana, "Propose");
  await expect(instructor.getByText("One side has made an offer")).toBeVisible();
  await expect(instructor.getByText("15,000")).toHaveCount(0);
  await press(instructor, "Show secrets");
  await expect(instructor.getByTestId("summary")).toContainText("€15,000");
});
