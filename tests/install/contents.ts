import { readdirSync, readFileSync, statSync } from "node:fs";
import { isBuiltin } from "node:module";
import { homedir, tmpdir } from "node:os";
import path from "node:path";
import { expect } from "@playwright/test";
import { projectPath } from "@/lib/db/project-path.js";

const STRAY = /(^|\/)(tests|cache|data|node_modules|\.env.*)\/|\.(map|tsx?)$|\.(test|spec)\./;
const KEY = /(encryptionKey|previewMode\w+)\\?": ?\\?"[\w+/]/;
const IMPORT = /(?:^(?:import .*|\}) from |^import |\bimport\()"((?:@[\w-]+\/)?\w[\w:.-]*)/gm;

export function expectOnlyTheProduct(folder: string) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) =>
    statSync(path.join(folder, file)).isFile(),
  );
  const read = (file: string) => readFileSync(path.join(folder, file), "utf8");
  expect(files.filter((file) => STRAY.test(file))).toEqual([]);
  expect(files.filter((file) => KEY.test(read(file)))).toEqual([]);

  // npm builds an install from git in its cache, in the user's home.
  const places = [projectPath(), `"${homedir()}/`, `"${tmpdir()}/`];
  expect(files.filter((file) => places.some((place) => read(file).includes(place)))).toEqual([]);

  const bundle = files.filter((file) => file.startsWith("dist/cli/"));
  const serves = bundle.filter((file) => file.startsWith("dist/cli/serve-"));
  expect(serves, "The chunks of older bundles are left out").toHaveLength(1);

  // The bundle loads some of its packages only for one command, or one kind of file.
  const imported = bundle.flatMap((file) =>
    [...read(file).matchAll(IMPORT)].map(([, name]) => name!),
  );
  const { dependencies } = JSON.parse(read("package.json"));
  const undeclared = imported.filter((name) => !isBuiltin(name) && !dependencies[name]);
  // Only a checkout builds.
  expect(undeclared).toEqual(["esbuild"]);
}
