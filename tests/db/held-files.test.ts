import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { renameWhenFree } from "@/lib/db/held-files.js";
import { temporaryFolder } from "../support/temporary-folder";

function spyOnRename() {
  const spy = vi.spyOn(fs.promises, "rename");
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  return spy;
}

test("a folder that an antivirus holds is renamed once it lets go", async () => {
  const [from, to] = [temporaryFolder(), temporaryFolder()];
  fs.writeFileSync(path.join(from, "kept"), "");
  const rename = spyOnRename();
  for (const code of ["EPERM", "EBUSY"]) rename.mockRejectedValueOnce({ code });
  await renameWhenFree(from, to);
  expect(rename).toHaveBeenCalledTimes(3);
  expect(fs.readdirSync(to)).toEqual(["kept"]);
});

test("a fault that waiting cannot mend is reported at once", async () => {
  const missing = path.join(temporaryFolder(), "missing");
  const rename = spyOnRename();
  await expect(renameWhenFree(missing, `${missing}.new`)).rejects.toThrow("ENOENT");
  expect(rename).toHaveBeenCalledOnce();
});
