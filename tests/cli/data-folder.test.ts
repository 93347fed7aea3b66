import { mkdirSync } from "node:fs";
import path from "node:path";
import { Command } from "commander";
import { expect, onTestFinished, test, vi } from "vitest";
import { dataOption, refuseToOverlookData } from "@/lib/cli/data/data-folder";
import { temporaryFolder } from "../support/temporary-folder";

test("a database in a clone's data folder is never passed over in silence", () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("DATABASE_URL", "");
  const inClone = temporaryFolder();
  const run =
    (...args: string[]) =>
    () =>
      refuseToOverlookData(
        new Command().addOption(dataOption()).parse(args, { from: "user" }),
        inClone,
      );
  expect(run()).not.toThrow();

  mkdirSync(path.join(inClone, "postgres"));
  expect(run()).toThrow(`add --data "${inClone}"`);
  expect(run("--data", inClone)).not.toThrow();
  expect(() => refuseToOverlookData(new Command(), inClone)).not.toThrow();
  vi.stubEnv("DATABASE_URL", "postgres://127.0.0.1/class");
  expect(run()).not.toThrow();
});
