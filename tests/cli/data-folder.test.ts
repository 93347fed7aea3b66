import { mkdirSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { defaultDataFolder } from "@/lib/cli/data/data-folder";
import { temporaryFolder } from "../support/temporary-folder";

test("a checkout's own data folder is used only if it holds a database", () => {
  const data = temporaryFolder();
  expect(defaultDataFolder(data)).not.toContain(data);
  mkdirSync(path.join(data, "postgres"));
  expect(defaultDataFolder(data)).toBe(data);
});
