import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";

/** An empty folder that lasts as long as the test that asks for it. */
export function temporaryFolder() {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), "corner-office-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
