import { expect, test } from "../support/class";
import { addSessions, importList, newCourse, previewList, walkIn } from "../support/course";

const HEADER = "Student,ID,SIS User ID,SIS Login ID,Section\n    Points Possible,,,,";
const ADA = '"Fable, Ada",11,00041,ada@example.edu';
const KIMS =
  '"Kim, Alex",12,00042,akim@example.edu,Monday\n"Kim, Alex",13,00043,kim2@example.edu,Monday';
const BO = '"Yarn, Bo",14,00044,bo@example.edu,Tuesday';

test("a course's sessions follow its list, through a walk-in, a new list and an erasure", async ({
  classroom,
}) => {
  const { instructor: page, app } = classroom;
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const names = page.getByRole("table", { name: "Class list" }).getByRole("rowheader");
  const missing = page.getByRole("list", { name: "Missing" }).getByRole("listitem");
  async function openSession(text: RegExp) {
    await page.goto(course);
    await page.getByRole("link", { name: text }).click();
    classroom.code = await page.getByTestId("join-code").innerText();
  }

  const course = await newCourse(page, app.url, "Bargaining <b>101</b>");
  await importList(page, [HEADER, `${ADA},Monday`, KIMS, BO].join("\n"));
  await expect(page.getByRole("row", { name: "Ada Fable" })).toContainText("00041");
  await addSessions(page, course, {
    title: "Week 1",
    date: "2031-01-06",
    section: "Monday",
    weeks: 2,
  });
  await addSessions(page, course, { title: "Week 1", date: "2031-01-07", section: "Tuesday" });
  await expect(page.getByRole("listitem")).toHaveText([
    /^Week 1Mon,? 6 Jan 2031 · Monday · 3 students/,
    /^Week 1Tue,? 7 Jan 2031 · Tuesday · 1 student/,
    /^Week 2Mon,? 13 Jan 2031 · Monday · 3 students/,
  ]);

  await openSession(/^Week 1.*Monday/);
  await expect(missing).toHaveText(["Ada Fable", "Alex Kim", "Alex Kim (2)"]);
  for (const name of ["Nia New", "Bobby"]) await walkIn(classroom, name);
  await page.getByRole("button", { name: "Nia New" }).click();
  await press("Add to the list");
  await expect(page.getByRole("button", { name: "Add to the list" })).toBeHidden();
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "The course’s list" }).click();
  await page.getByRole("link", { name: "Private links" }).click();
  await expect(page.getByRole("button", { name: /^Show the link of Alex Kim \(.+\)/ })).toHaveCount(
    2,
  );
  await page.getByRole("link", { name: "Term" }).click();
  await expect(page.getByRole("rowheader", { name: /^Alex Kim \(.+\)/ })).toHaveCount(2);
  await expect(page.getByRole("note")).toContainText("1 name not matched");
  await page.getByRole("link", { name: "Marks" }).click();
  await page.waitForURL("**/marks");
  await page.getByRole("link", { name: "Match them under Students" }).click();
  await page.waitForURL("**/students");
  await page.getByText("Match them").click();
  await page
    .getByLabel("Who Bobby is")
    .selectOption({ label: "Bo Yarn · Tuesday · bo@example.edu" });
  await press("Match");
  await expect(page.getByText("Match them")).toBeHidden();

  await previewList(
    page,
    [HEADER, `${ADA},Tuesday`, KIMS, '"New, Nia",15,00045,nia@example.edu,Monday'].join("\n"),
  );
  await expect(page.getByRole("row", { name: "Same name only" })).toContainText("Nia New");
  await expect(page.getByRole("button", { name: "Update the list" })).toBeDisabled();
  await page.getByLabel("The same people").check();
  await page.getByLabel("Drop the 1 student not on this list").check();
  await expect(page.getByText("0 added, 2 changed, 1 dropped")).toBeVisible();
  await press("Update the list");
  await expect(names).toHaveText(["Ada Fable", "Alex Kim", "Alex Kim", "Nia New"]);
  await openSession(/^Week 2/);
  await expect(missing).toHaveText(["Alex Kim", "Alex Kim (2)", "Nia New"]);

  await press("Nia New");
  await press("Erase…");
  await expect(page.getByText("from every session of the course")).toBeVisible();
  await press("Erase for good");
  await expect(missing).toHaveCount(2);
  await page.goto(`${course}/students`);
  await expect(names).toHaveText(["Ada Fable", "Alex Kim", "Alex Kim"]);

  await page.goto(course);
  await page.locator("summary", { hasText: "More for this course" }).click();
  await press("Delete the course");
  await expect(page.getByRole("dialog")).toContainText(
    "3 students with their private links and 3 sessions",
  );
  await press("Delete for good");
  await page.waitForURL("**/sessions");
  await expect(page.getByText("Bargaining")).toHaveCount(0);
});
