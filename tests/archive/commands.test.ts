import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { backUp } from "@/lib/cli/data/backup";
import { openData } from "@/lib/server/database";
import { restoreFrom } from "@/lib/cli/data/restore";
import { serveAdminRequests } from "@/lib/server/admin-requests";
import { newDataFolder } from "../support/database/data-folder.js";
import { describeOnServer, newServerDatabase } from "../support/database/databases";
import { temporaryFolder } from "../support/temporary-folder";
import { everything, fixture } from "./files";

function useDatabase(url?: string) {
  vi.stubEnv("DATABASE_URL", url);
  const print = vi.spyOn(console, "log").mockReturnValue();
  onTestFinished(() => void vi.unstubAllEnvs());
  return () => print.mock.lastCall?.[0];
}

test("a bad file or folder is named before any database is made", async () => {
  useDatabase();
  const folder = temporaryFolder();
  const [file, data] = [path.join(folder, "half"), path.join(folder, "data")];
  await expect(restoreFrom(file, { data })).rejects.toThrow(/Cannot read .* no such file/);
  await expect(restoreFrom(folder, { data })).rejects.toThrow(/it is a folder/);
  writeFileSync(file, fixture("backup").subarray(0, 1000));
  await expect(restoreFrom(file, { data })).rejects.toThrow(/ends too soon.* Nothing was changed/);
  await expect(backUp(file, data)).rejects.toThrow(/exists already/);
  await expect(backUp(folder, data)).rejects.toThrow(/There is no data in/);
  expect(existsSync(data)).toBe(false);
});

describeOnServer("backup and restore", () => {
  test("the data moves to a server and back, from under a running app", async () => {
    const [folder, data] = [temporaryFolder(), await newDataFolder()];
    onTestFinished(() => rmSync(data, { recursive: true }));
    const renamed = path.join(folder, "Spring term (copy 2).txt");
    writeFileSync(renamed, fixture("backup"));

    const printed = useDatabase(await newServerDatabase());
    await restoreFrom(renamed, { data });
    expect(printed()).toMatch(/^Restored 1 account and \d sessions .* in DATABASE_URL\.$/);
    await expect(restoreFrom(renamed, { data })).rejects.toThrow(
      /DATABASE_URL holds 1 account .* --replace/,
    );
    const server = await openData(data);
    onTestFinished(() => server.close());
    await expect(restoreFrom(renamed, { data, replace: true })).rejects.toThrow(/is running/);
    await server.db.session.updateMany({ data: { title: "Made on the server" } });
    await backUp(path.join(folder, "from-server"), data);
    expect(printed()).toMatch(/^It holds 1 account and \d sessions, .* in DATABASE_URL\.$/);

    useDatabase();
    await restoreFrom(path.join(folder, "from-server"), { data });
    expect(printed()).toContain(`to the database in ${data}.`);
    const laptop = await openData(data);
    onTestFinished(() => laptop.close());
    onTestFinished(await serveAdminRequests(data, laptop.db));
    expect(await everything(laptop.db)).toEqual(await everything(server.db));
    await laptop.db.session.updateMany({ data: { title: "Made on the laptop" } });
    await backUp(folder, data);
    expect(printed()).toMatch(/^It holds 1 account and \d sessions, from the database in /);
    await expect(backUp(path.join(folder, "no", "such"), data)).rejects.toThrow(/Cannot write/);
    expect(readdirSync(path.join(data, "tray"))).toEqual([]);

    useDatabase(await newServerDatabase());
    const [dated] = readdirSync(folder).filter((name) =>
      /^backup-[\d-]+\.corneroffice$/.test(name),
    );
    await restoreFrom(path.join(folder, dated!), { data });
    const second = await openData(data);
    onTestFinished(() => second.close());
    expect(await everything(second.db)).toEqual(await everything(laptop.db));

    await second.db.entry.updateMany({ where: { sequence: 1 }, data: { format: 99 } });
    await expect(openData(data)).rejects.toThrow(/A newer Corner Office has stored games/);
  });
});
