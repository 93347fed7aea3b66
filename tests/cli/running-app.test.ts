import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { announce, entranceOf, findRunningApp, takeTurnToStart } from "@/lib/cli/running-app";
import { freePort } from "../support/free-port";
import { temporaryFolder } from "../support/temporary-folder";

const APP = { port: 3001, address: "http://localhost:3001", setupPath: null };
const noteIn = (data: string) => path.join(data, "running/app.json");

test("a running app is found by its data folder alone", async () => {
  const data = temporaryFolder();
  await announce(data, APP);
  expect(await findRunningApp(data)).toMatchObject(APP);
  expect(await findRunningApp(temporaryFolder())).toBeNull();
});

test("the note of an app that has ended is not believed", async () => {
  const [live, left] = [temporaryFolder(), temporaryFolder()];
  await announce(live, APP);
  mkdirSync(path.join(left, "running"));
  writeFileSync(noteIn(left), readFileSync(noteIn(live)));
  expect(await findRunningApp(left)).toBeNull();
});

test("another version is named rather than opened", async () => {
  const data = temporaryFolder();
  await announce(data, APP);
  const folder = temporaryFolder();
  writeFileSync(noteIn(data), JSON.stringify({ ...APP, build: "older", folder }));
  await expect(findRunningApp(data)).rejects.toThrow(
    `Another version of Corner Office is running, from ${folder}.`,
  );
});

test("an app whose folder has been moved is not opened, since it cannot load its pages", async () => {
  const data = temporaryFolder();
  await announce(data, APP);
  const note = JSON.parse(readFileSync(noteIn(data), "utf8"));
  writeFileSync(noteIn(data), JSON.stringify({ ...note, folder: path.join(data, "gone") }));
  await expect(findRunningApp(data)).rejects.toThrow("moved or deleted");
});

test("an app that does not answer is reported", async () => {
  const address = `http://127.0.0.1:${await freePort()}`;
  await expect(entranceOf({ ...APP, address })).rejects.toThrow(`does not answer at ${address}`);
});

test("a second start says that it waits, and goes on once the first is up", async () => {
  const said = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => said.mockRestore());
  const data = temporaryFolder();
  const first = await takeTurnToStart(data);
  const second = takeTurnToStart(data);
  await expect.poll(() => said.mock.calls.join(), { timeout: 30_000 }).toContain("Waiting");
  expect(await Promise.race([second, "waiting"])).toBe("waiting");
  first.release();
  (await second).release();
});
