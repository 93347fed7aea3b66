import { readFile } from "node:fs/promises";
import { TRIAL_SECONDS } from "@/lib/scenarios/limits";
import { readPdf } from "../../exports/read-back";
import { expect, test } from "../support/class";

const POINTS = `Issue\tOption\tLandlord\tTenant
Lease\tOne year\t0\t10
\tThree years\t40\t−5,5
Repairs\tLandlord pays\t0\t50
\tTenant pays\t15\t0
No deal\t\t20\t20
`;
const TITLE = "The <b>Corner</b> Shop";

test("an instructor writes a case, loses none of it, and shares it", async ({ classroom }) => {
  const { instructor: page, app } = classroom;
  const session = page.url().replace(/lobby$/, "");
  const press = (name: string) => page.getByRole("button", { name }).first().click();
  const unfold = (name: string) => page.locator("summary", { hasText: name }).first().click();
  const saved = () => expect(page.getByTestId("saving")).toHaveText("Saved");
  const outlook = page.getByRole("region", { name: "Is a deal possible?" });

  await page.goto(`${app.url}/sessions`);
  await page.getByRole("link", { name: "Library" }).click();
  await unfold("New case");
  await press("With issues");
  await page.getByLabel("Title").fill(TITLE);
  await press("Paste from a spreadsheet");
  await page.getByLabel("Your table").fill(POINTS);
  await press("Fill in the points");
  await expect(outlook).toContainText("1 of the 4 possible deals would suit everyone");
  await expect(outlook).toContainText("Landlord 40 and Tenant 44.5");
  await page.getByLabel("Tenant: no deal").fill("45");
  await expect(outlook).toContainText("No deal is possible");
  await page.getByLabel("Tenant: no deal").fill("20");
  await saved();
  const editor = page.url();

  await test.step("what is typed with no network survives a reload", async () => {
    await page.route("**/draft", (route) => route.abort());
    await page.getByLabel("Confidential brief for Tenant").fill("You cannot afford a new roof.");
    await expect(page.getByText("Your changes are kept in this browser.")).toBeVisible();
    await page.reload();
    await expect(page.getByLabel("Confidential brief for Tenant")).toHaveValue(/new roof/);
    await page.unroute("**/draft");
    await saved();
  });

  await press("Let bots play it 100 times");
  await expect(page.getByText(/\d+ of 100 simulated tables reached a deal/)).toBeVisible({
    timeout: TRIAL_SECONDS * 1000,
  });

  await page.goto(`${editor}/briefs`);
  const [landlord, tenant, ...more] = await readPdf(await page.pdf());
  expect(more).toEqual([]);
  expect(tenant).toMatch(/new roof[^]*5\.5/);
  expect(landlord).toContain("40");
  expect(landlord).not.toMatch(/new roof|5\.5|50/);

  await page.goto(`${app.url}/library`);
  await unfold(`More for ${TITLE}`);
  const downloaded = page.waitForEvent("download");
  await press("Export");
  const file = await readFile(await (await downloaded).path(), "utf8");
  expect(JSON.parse(file).roles[1]).toMatchObject({ id: "tenant", points: { lease: [10, -5.5] } });
  await unfold(`More for ${TITLE}`);
  await press("Delete");
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText(TITLE)).toHaveCount(0);

  const upload = (text: string) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "shop.json", mimeType: "text/plain", buffer: Buffer.from(text) });
  await upload(file.replace("-5.5", '"few"'));
  await expect(page.getByText("roles[1].points.lease[1] must be a number.")).toBeVisible();
  await upload(file);
  await expect(page.getByLabel("Tenant: Lease, Three years")).toHaveValue("-5.5");
  await page.goto(`${session}tables`);
  await page.getByRole("radio", { name: "A negotiation case" }).check();
  await expect(page.getByRole("option", { name: TITLE })).toBeAttached();
});
