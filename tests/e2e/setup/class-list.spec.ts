import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import iconv from "iconv-lite";
import { expectAccessible } from "../support/axe";
import { expect, test } from "../support/class";

const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).click();

const NAMES = ["Błażej Wzór", "Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"];
const LIST = [
  "Imię i nazwisko;E-mail;Grupa;Rola",
  "Max Boss;max@x.org;;Nauczyciel",
  ...NAMES.map((name, index) => `${name};p${index}@x.org;Red;Student`),
].join("\r\n");

test("a list is read in its language and corrected, and its Zoom rooms hold in another browser", async ({
  classroom,
}) => {
  const { instructor } = classroom;
  const preview = instructor.getByRole("region", { name: "Preview" });

  await test.step("the preview changes the language, and names the teacher", async () => {
    await press(instructor, "Add a class list");
    const buffer = iconv.encode(LIST, "windows-1250");
    await instructor
      .getByLabel("Choose a file")
      .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
    await instructor.getByLabel("Letters look wrong?").selectOption("pl");
    await expect(preview).toContainText("Błażej Wzór");
    await expect(instructor.getByText("Left out: Max Boss (staff)")).toBeVisible();
    await press(instructor, "Add 8 students");
    await expect(preview).toBeHidden();
  });

  await test.step("a later list shows what it changes", async () => {
    await press(instructor, /class list/i);
    const later = LIST.replace("p1@x.org;Red", "ada@x.org;").replace("Gus;p7", "Hal;hal");
    await instructor.getByLabel("Or paste names").fill(later);
    await press(instructor, "Preview");
    await expect(instructor.getByText("1 added, 1 changed, 1 dropped")).toBeVisible();
    await expect(preview.getByRole("row", { name: "Ada" })).toContainText(/p1@x.org.*ada@x.org/);
    await expectAccessible(instructor, "The changes of a later class list");
    await press(instructor, "Update the list");
    await expect(preview).toBeHidden();
  });

  await test.step("the file of the evening before is the plan in another browser", async () => {
    await classroom.step("Tables");
    const other = await classroom.laptop();
    await other.context().addCookies(await instructor.context().cookies());
    await other.goto(instructor.url());
    await press(instructor, "Zoom rooms");
    const saving = instructor.waitForEvent("download");
    await instructor.getByRole("link", { name: "Save the file" }).click();
    const csv = readFileSync(await (await saving).path(), "utf8");
    await instructor.goto("about:blank");

    // Without the stored plan, whoever comes first sits at table 1.
    const address = /Table 2,(p[2-6])@/.exec(csv)![1]!;
    const name = NAMES[Number(address.slice(1))]!;
    const student = await classroom.laptop();
    await student.goto(`${classroom.app.url}/play/${classroom.code}`);
    await student.getByLabel("Find your name").fill(name);
    await student.getByRole("radio", { name }).check();
    await press(student, "Join");
    const table = other
      .getByRole("list", { name: "Seating" })
      .getByRole("listitem")
      .filter({ hasText: name });
    await expect(table).toContainText("Table 2");

    await other.getByLabel("How to seat").selectOption({ label: "By group" });
    await expect(other.getByText("This is not the plan that you adjusted")).toBeVisible();
    await other.getByLabel("How to seat").selectOption({ label: "At random" });
    await expect(table).toContainText("Table 2");
  });
});
