import {
  alliances,
  answer,
  call,
  openAlliances,
  openTab,
  press,
  propose,
} from "./support/alliances";
import { expect, test } from "./support/class";

const NAMES = ["Amara", "Bruno", "Chloé", "Dmitri", "Esme"];

test("an open alliance is seen by all, and a secret one and its talk by its members", async ({
  classroom,
}) => {
  const [amara, bruno, chloe, dmitri] = await classroom.joinAll(NAMES.slice(0, 4));
  await classroom.launch({ options: { Timers: "Off" } });

  await propose(amara, ["Bruno", "Chloé"], "The <b>Board</b>");
  await expect(call(bruno)).toContainText("Amara invited you");
  await answer(bruno, "Join");
  await answer(chloe, "Later");
  await expect(openAlliances(dmitri)).toContainText(/The <b>Board<\/b>.*Amara and.*Bruno/);
  await expect(classroom.instructor.getByText(/^Allies:/)).toBeVisible();
  await openTab(chloe, "Deals");
  await alliances(chloe).getByRole("button", { name: "Decline" }).click();

  await propose(bruno, ["Dmitri"], "Quiet Coup", true);
  await answer(dmitri, "Join");
  await dmitri.getByRole("combobox", { name: "To" }).selectOption("Only the alliance “Quiet Coup”");
  await dmitri.getByLabel("Message").fill("Amara is next");
  await press(dmitri, "Send");
  await openTab(bruno, "Talk");
  await expect(bruno.getByRole("log", { name: "Talk" })).toContainText("Amara is next");
  for (const page of [amara, classroom.instructor])
    expect(await (await page.reload())!.text()).not.toMatch(/Quiet Coup|Amara is next/);

  await openTab(bruno, "Deals");
  await bruno
    .getByRole("article", { name: "Board" })
    .getByRole("button", { name: "Leave" })
    .click();
  await press(bruno, "Leave the alliance");
  await expect(openAlliances(dmitri)).toBeHidden();
  await openTab(chloe, "History");
  await expect(chloe.getByRole("log", { name: "History" })).toContainText("That ended it.");
});

// Each table is filled with students, so that no bot sends an invitation of its own.
for (const [game, seats] of [
  ["Office Gossip", 5],
  ["Cook the Books", 3],
] as const) {
  test(`in ${game}, with no private talk, the table sees an invitation`, async ({ classroom }) => {
    const [amara, bruno, chloe] = await classroom.joinAll(NAMES.slice(0, seats));
    await classroom.launch({ game, options: { Timers: "Off" } });
    await propose(amara, ["Bruno"]);
    await openTab(chloe, "Deals");
    await expect(alliances(chloe)).toContainText(/Waiting for.*Bruno/);
    await answer(bruno, "Join");
    await expect(openAlliances(bruno)).toContainText(/Amara and.*you/);
  });
}
