// The real Vitest, on a computer that seems to have no PostgreSQL.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { projectPath } from "@/lib/db/project-path.js";
import { temporaryFolder } from "../support/temporary-folder";
import { tallyOfVitest } from "./tally.js";

test("without a PostgreSQL server, each test that needs one counts as skipped", () => {
  const folder = temporaryFolder();
  const report = path.join(folder, "report.json");
  const files = ["tests/db/migrate.test.ts", "tests/db/encryption.test.ts"];
  const flags = ["--maxWorkers=1", "--reporter=json", `--outputFile.json=${report}`];
  const { status, stderr } = spawnSync(
    process.execPath,
    [projectPath("node_modules/vitest/vitest.mjs"), "run", ...files, ...flags],
    { cwd: projectPath(), env: { ...process.env, POSTGRES_PATH: folder }, encoding: "utf8" },
  );

  const { passed, ...rest } = tallyOfVitest(status === 0, JSON.parse(readFileSync(report, "utf8")));
  expect(passed).toBeGreaterThan(0);
  // Each test of migrating has a twin on the server, and the test of encryption needs one too.
  expect(rest).toEqual({ failed: 0, skipped: passed + 1 });
  expect(stderr).toContain("need a PostgreSQL server were skipped");
});
