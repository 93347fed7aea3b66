// A student's side of alliances, in any game.

import { expect, type Page } from "@playwright/test";

export const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).click();
export const openTab = (page: Page, name: string) =>
  page.getByRole("group", { name: "Side panel" }).getByRole("button", { name }).click();
export const call = (page: Page) => page.getByRole("region", { name: "An invitation for you" });
export const answer = (page: Page, name: string) =>
  call(page).getByRole("button", { name }).click();
export const alliances = (page: Page) => page.getByRole("region", { name: "Alliances" });
export const openAlliances = (page: Page) => page.getByRole("list", { name: "Open alliances" });

export async function propose(page: Page, guests: string[], name = "", secret = false) {
  await openTab(page, "Deals");
  await press(page, "Propose an alliance");
  const form = page.getByRole("form", { name: "Propose an alliance" });
  for (const guest of guests) await form.getByRole("checkbox", { name: guest }).check();
  await form.getByLabel("Name of the alliance").fill(name);
  if (secret) await form.getByLabel("Secret").check();
  await form.getByRole("button", { name: "Send invitation" }).click();
  await expect(form).toBeHidden();
}

/** In a game with no private talk, a third player sees the invitation too. */
export async function allyInTheOpen(
  host: Page,
  guest: { page: Page; name: string },
  onlooker: Page,
) {
  await propose(host, [guest.name]);
  await openTab(onlooker, "Deals");
  await expect(alliances(onlooker)).toContainText(new RegExp(`Waiting for.*${guest.name}`));
  await answer(guest.page, "Join");
  await openTab(onlooker, "Talk");
  await expect(openAlliances(onlooker)).toContainText(guest.name);
}
