import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** All of axe's usual rules, and the one of WCAG 2.2 that it leaves off. */
const EVERY_RULE = { rules: { "target-size": { enabled: true } } };
const COLOUR_RULES = { runOnly: ["color-contrast", "link-in-text-block"] };

const NARROWEST = { width: 320, height: 640 };

/** The whole page, in light and in dark. The test goes on after a finding, to report them all. */
export async function expectAccessible(page: Page, screen: string) {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await new AxeBuilder({ page, axeSource: await sourceFor(page) })
      .options({
        ...(colorScheme === "light" ? EVERY_RULE : COLOUR_RULES),
        resultTypes: ["violations"],
      })
      // There are no frames, so axe need not open a page of its own to gather their results.
      .setLegacyMode()
      .analyze();
    const findings = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
    );
    expect.soft(findings, `${screen}, in ${colorScheme}`).toEqual([]);
  }
}

/** Loading axe takes longer than most checks, so a page that has it is given an empty script. */
async function sourceFor(page: Page) {
  return (await page.evaluate(() => "axe" in window)) ? ";" : undefined;
}

/** WCAG's "Reflow": as on a small phone or at 400% zoom, the page does not scroll sideways. */
export async function expectToReflow(page: Page, screen: string) {
  const usual = page.viewportSize()!;
  await page.setViewportSize(NARROWEST);
  await expect
    .configure({ soft: true, timeout: 3000 })
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth), `${screen}, narrow`)
    .toBe(NARROWEST.width);
  await page.setViewportSize(usual);
}
