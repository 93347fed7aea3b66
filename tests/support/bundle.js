import path from "node:path";
import { build } from "esbuild";
import { projectPath } from "../../lib/db/project-path.js";

/** Makes a TypeScript file into one that Node 20 can run by itself, and gives its path. */
export async function bundle(source) {
  const outfile = projectPath("dist/tests", `${path.parse(source).name}.js`);
  await build({
    entryPoints: [projectPath(source)],
    outfile,
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
  });
  return outfile;
}
