import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { claimAlone } from "@/lib/db/file-lock.js";
import { projectPath } from "@/lib/db/project-path.js";
import { temporaryFolder } from "../support/temporary-folder";

test("rivals for a folder never both get it", async () => {
  const folder = temporaryFolder();
  const claims = await Promise.all(Array.from({ length: 6 }, () => claimAlone(folder)));
  const granted = claims.filter((claim) => claim !== null);
  expect(granted.length).toBeLessThanOrEqual(1);
  for (const claim of granted) claim.release();
  expect(await claimAlone(folder)).not.toBeNull();
});

test("a folder whose path is too long for a socket can still be claimed", async () => {
  const folder = path.join(temporaryFolder(), "My teaching ".repeat(15));
  expect(await claimAlone(folder)).not.toBeNull();
  expect(await claimAlone(folder)).toBeNull();
});

test("a claim stands while its process sleeps, and falls when it is killed", async () => {
  const folder = temporaryFolder();
  const holder = spawn(process.execPath, [
    "--input-type=module",
    "--eval",
    `import { claim } from "${pathToFileURL(projectPath("lib/db/file-lock.js"))}";
     await claim(process.argv[1]);
     console.log("held");
     Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);`,
    folder,
  ]);
  onTestFinished(() => void holder.kill("SIGKILL"));
  await once(holder.stdout, "data");
  expect(await claimAlone(folder)).toBeNull();

  holder.kill("SIGKILL");
  await once(holder, "exit");
  expect(await claimAlone(folder)).not.toBeNull();
});
