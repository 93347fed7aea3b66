import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { readCsv } from "../../exports/read-back";
import { answer, propose } from "../support/alliances";
import { expect, test } from "../support/class";
import { download } from "../support/download";
import { allBut, passUntil, Player, reachTableVote, whoseTurn } from "../support/promotion-player";

const SECRET = "I am out to sink the leader";
const PLEDGE = "Lunch is on me all week";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const talk = (page: Page) => page.getByRole("log", { name: "Talk" });
const recipient = (page: Page) => page.getByRole("combobox", { name: "To", exact: true });

async function say(page: Page, text: string) {
  await page.getByLabel("Message").fill(text);
  await button(page, "Send").click();
  await expect(talk(page)).toContainText(text);
}

test.use({ movableClock: true });

test("an untidy class gives every person only what is theirs, and one true debrief", async ({
  classroom,
}) => {
  const { instructor } = classroom;
  const names = ["Ana", "Ben", "Chen", "Dara"];
  const pages = await classroom.joinAll(names);
  await classroom.launch({ options: { Timers: "Off" } });
  const players = pages.map((page, index) => new Player(names[index]!, page));
  const leaver = await whoseTurn(players);
  const [writer, ...others] = allBut(players, leaver);
  const live = instructor.url();

  await test.step("a private line keeps its recipient and its draft through a reload", async () => {
    await recipient(writer.page).selectOption(`Only ${leaver.name}`);
    await say(writer.page, SECRET);
    await expect(writer.page.getByLabel("Message")).toBeFocused();
    await writer.page.keyboard.type("and one more thing");
    await writer.page.reload();
    await expect(writer.page.getByLabel("Message")).toHaveValue("and one more thing");
    await expect(recipient(writer.page).locator(":checked")).toHaveText(`Only ${leaver.name}`);

    await say(leaver.page, "Good luck, all");
    await button(leaver.page, "Reply").click();
    await say(leaver.page, "Count me in");
    await expect(talk(writer.page)).toContainText("Count me in");
    for (const { page } of others)
      await expect(talk(page).getByRole("listitem")).toHaveText([/Good luck, all/]);
  });

  await test.step("the leaver makes a promise in words, and passes", async () => {
    await leaver.openTab("Deals");
    await leaver.choose("To", writer.name);
    await leaver.composer.getByLabel("Add a promise").selectOption("Something else…");
    await leaver.composer.getByLabel("The promise, in your own words").fill(PLEDGE);
    await leaver.composer.getByRole("button", { name: "Send offer" }).click();
    await writer.offer.getByRole("button", { name: "Accept" }).click();
    await expect(leaver.page.getByRole("region", { name: "Your promises" })).toContainText(PLEDGE);
    await leaver.passTurn();
  });

  // The sleeper is not next, or their bot could play a card that nobody here goes on to answer.
  const next = await whoseTurn([writer, ...others]);
  const [sleeper, bystander] = next === others[0] ? [others[1], others[0]] : others;

  const handToBot = async ({ name }: Player) => {
    await instructor.goto(`${live}/1`);
    await button(instructor, "Players").click();
    await instructor
      .getByRole("listitem", { name, exact: true })
      .getByRole("button", { name: "Hand to a bot" })
      .click();
  };

  await test.step("someone who comes back is told what the bot did", async () => {
    await handToBot(sleeper);
    await expect(sleeper.page.getByText("A bot is playing your seat at table 1")).toBeVisible();
    await sleeper.page.reload();
    await expect(button(sleeper.page, "What it did")).toBeVisible();
    await button(sleeper.page, "What it did").click();
    await expect(sleeper.page.getByRole("dialog")).toContainText("no trade, promise or alliance");
    await button(sleeper.page, "Close").click();
  });

  const late = new Player("Fay", await classroom.laptop());
  await test.step("a latecomer gets the leaver's seat, and none of their words", async () => {
    await handToBot(leaver);
    await classroom.join(late.name, late.page);
    await instructor.goto(live);
    const need = instructor.getByRole("listitem").filter({ hasText: "Fay has no seat" });
    await expect(need).toContainText(`${leaver.name} is away from table 1`);
    await need.getByRole("button", { name: "Give a seat" }).click();
    await button(instructor, "Give the seat").click();
    await expect(late.page.getByRole("dialog")).toContainText(`the seat of ${leaver.name}`);
    await button(late.page, "Go to the table").click();
    await expect(leaver.page.getByText("your seat at table 1 went to Fay")).toBeVisible();

    for (const page of [late.page, bystander.page])
      await expect(talk(page).getByRole("listitem")).toHaveText([`${leaver.name}Good luck, all`]);
    await late.page.reload();
    expect(await late.page.content()).not.toMatch(new RegExp(`${SECRET}|${PLEDGE}|Count me in`));
    await late.openTab("History");
    const history = late.page.getByRole("log", { name: "History" });
    await expect(history).toContainText(new RegExp(`${leaver.name} passed`));
    await expect(recipient(writer.page).locator(":checked")).toContainText("is not here");
    await expect(button(writer.page, "Send")).toBeDisabled();
    await expect(instructor.getByRole("complementary", { name: "Feed" })).toContainText(
      new RegExp(`${leaver.name} passed`),
    );
  });

  await test.step("whoever borrows the leaver's laptop is asked, and reads nothing of theirs", async () => {
    const { page } = leaver;
    await page.goto(`${classroom.app.url}/?code=${classroom.code}`);
    await expect(page.getByRole("heading", { name: `Continue as ${leaver.name}?` })).toBeVisible();
    await button(page, "Not me").click();
    await expect(page.getByLabel("Your name")).toBeVisible();
    await classroom.join("Gus", page);
    expect(await page.content()).not.toMatch(new RegExp(`${SECRET}|${PLEDGE}|Count me in`));
  });

  await test.step("a sleep past the bell is given back, and so is a clock set back", async () => {
    await late.openTab("Talk");
    await recipient(writer.page).selectOption("Everyone at the table");
    for (const hours of [1, -2]) {
      await classroom.app.jumpClock(hours * 3_600_000);
      await say(writer.page, `The clock moved ${hours} h`);
      await expect(talk(late.page)).toContainText(`The clock moved ${hours} h`);
      await expect(late.page.getByRole("banner")).toContainText(/3\d:\d\d left/);
    }
  });

  await test.step("a stop in mid-turn leaves one account, with the turn that was cut short", async () => {
    const seated = [writer, sleeper, bystander, late];
    const { actor, voters, openVote } = await reachTableVote(seated);
    await openVote();
    await voters[0].button(/^Up/).click();
    await instructor.getByText("More", { exact: true }).click();
    await instructor.getByText("Stop now…").click();
    await button(instructor, "Stop now").click();
    await expect(button(late.page, "Take the survey")).toBeVisible();

    await classroom.step("Debrief");
    await expect(instructor.getByRole("main")).toContainText("Stopped before the end");
    await instructor.getByText("Download", { exact: true }).click();
    const zip = await download(instructor.getByRole("button", { name: "Data as CSV files" }));
    const files = unzipSync(zip.buffer);
    const seats = readCsv(files["seats.csv"]!);
    expect(seats.map(({ participant }) => participant)).toContain(`${leaver.name}, then Fay`);
    const cutShort = readCsv(files["plays.csv"]!).at(-1)!;
    expect(cutShort).toMatchObject({ blocked: "0", up: "", down: "" });
    expect(seats[Number(cutShort.seat) - 1]!.participant).toContain(actor.name);
    await expect(late.page.getByRole("banner")).toContainText(`Turn ${cutShort.turn}`);
    const last = readCsv(files["standings.csv"]!).slice(-4);
    expect(last.map(({ turn }) => turn)).toEqual(Array(4).fill(cutShort.turn));
    await expect(instructor.getByRole("main")).toContainText(`${cutShort.turn} turns`);
  });
});

test("whoever takes a leaver's seat gets neither their play nor a line drafted for them", async ({
  classroom,
}) => {
  const { instructor } = classroom;
  const names = ["Ana", "Ben", "Chen", "Dara"];
  const pages = await classroom.joinAll(names);
  await classroom.launch({ options: { Timers: "Off" } });
  const players = pages.map((page, index) => new Player(names[index]!, page));
  const leaver = await passUntil(players, [], (_, cards) => cards.includes("Collaborate"));
  const [writer] = allBut(players, leaver);

  await propose(writer.page, [leaver.name], "Coup", true);
  await answer(leaver.page, "Join");
  await writer.choose("To", leaver.name);
  await writer.composer.getByLabel("Add a promise").selectOption("Something else…");
  await writer.composer.getByLabel("The promise, in your own words").fill(PLEDGE);
  await writer.composer.getByRole("button", { name: "Send offer" }).click();
  await leaver.offer.getByRole("button", { name: "Accept" }).click();
  await writer.openTab("Talk");
  await recipient(writer.page).selectOption("Only the alliance “Coup”");
  await writer.page.getByLabel("Message").fill(SECRET);
  await leaver.play("Collaborate");
  await expect(leaver.middle).toContainText("You played Collaborate");

  await leaver.page.getByRole("banner").getByRole("button", { name: "Leave" }).click();
  await button(leaver.page, "Sign out").click();
  const late = new Player("Fay", await classroom.join("Fay"));
  const need = instructor.getByRole("listitem").filter({ hasText: "Fay has no seat" });
  await expect(need).toContainText(`${leaver.name} has left table 1`);
  await need.getByRole("button", { name: "Give a seat" }).click();
  await button(late.page, "Go to the table").click();

  for (const { middle } of [late, writer])
    await expect(middle.getByRole("heading")).toContainText(`${leaver.name} played Collaborate`);
  await expect(recipient(writer.page).locator(":checked")).toContainText("Fay has joined");
  await expect(button(writer.page, "Send")).toBeDisabled();
  await expect(writer.page.getByLabel("Message")).toHaveValue(SECRET);
  await recipient(writer.page).selectOption("Only the alliance “Coup”");
  await say(writer.page, "Welcome");
  await writer.openTab("Deals");

  const promises = writer.page.getByRole("region", { name: "Your promises" });
  await expect(promises).toContainText("Open");
  await instructor.getByText("More", { exact: true }).click();
  await instructor.getByText("Stop now…").click();
  await button(instructor, "Stop now").click();
  await expect(promises).toContainText("Untested");
});
