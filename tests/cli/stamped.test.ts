import { mkdirSync, renameSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { stamped } from "@/lib/cli/prepare/stamped.js";
import { projectPath } from "@/lib/db/project-path.js";
import { temporaryFolder } from "../support/temporary-folder";

function project(build: (source: string) => void = () => {}) {
  const [folder, output] = [temporaryFolder(), temporaryFolder()];
  const source = path.join(folder, "deep", "page.ts");
  mkdirSync(path.dirname(source));
  writeFileSync(source, "one");
  const inProject = (file: string) => path.relative(projectPath(), file);
  const step = stamped(inProject(output), [inProject(folder)], async () => build(source));
  return { source, step };
}

test("a build goes stale with its sources' contents and names, not with their times", async () => {
  const { source, step } = project();
  expect(step.isFresh()).toBe(false);
  await step.run();
  utimesSync(source, 0, 0);
  writeFileSync(path.join(path.dirname(source), ".DS_Store"), "");
  expect(step.isFresh()).toBe(true);

  writeFileSync(source, "two");
  expect(step.isFresh()).toBe(false);
  await step.run();
  renameSync(source, `${source}x`);
  expect(step.isFresh()).toBe(false);
});

test("an edit made during a build leaves it stale", async () => {
  const { step } = project((source) => writeFileSync(source, "edited"));
  await step.run();
  expect(step.isFresh()).toBe(false);
});

test("a failed build is not mistaken for the good one that it overwrote", async () => {
  let builds = 0;
  const { step } = project(() => {
    if (++builds === 2) throw new Error("out of memory");
  });
  await step.run();
  await expect(step.run()).rejects.toThrow("out of memory");
  expect(step.isFresh()).toBe(false);
});
