import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { projectPath } from "@/lib/db/project-path.js";
import { temporaryFolder } from "../support/temporary-folder";
import { brokenImportRules } from "./import-rules";

test("the project keeps its import rules", async () => {
  expect(await brokenImportRules(projectPath())).toEqual([]);
});

const TARGETS = [
  "app/page.tsx",
  "app/_games/chess/board.tsx",
  "lib/charts/pie/chart.ts",
  "lib/charts/pie/powerpoint.ts",
  "lib/cli/main.ts",
  "lib/db/open.ts",
  "lib/engine/game.ts",
  "lib/games/registry.ts",
  "lib/games/chess/state.ts",
  "lib/games/chess/rules/moves.ts",
  "lib/games/chess/wording.ts",
  "lib/tables/queue.ts",
  "tests/helper.ts",
];

/** The names of the rules that `files` break, in a small made-up project. */
async function rulesBrokenBy(files: Record<string, string>) {
  const root = temporaryFolder();
  symlinkSync(projectPath("node_modules"), path.join(root, "node_modules"), "junction");
  const targets = Object.fromEntries(TARGETS.map((file) => [file, "export const a = 1;"]));
  for (const [file, code] of Object.entries({ ...targets, ...files })) {
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    writeFileSync(path.join(root, file), code);
  }
  return (await brokenImportRules(root)).map((line) => line.split(":")[0]);
}

describe("the layers", () => {
  test.each([
    ["imports-resolve", "app/x.ts", "@/lib/missing"],
    ["lib-knows-no-screens", "lib/tables/x.ts", "@/app/page"],
    ["source-knows-no-tests", "lib/tables/x.ts", "@/tests/helper"],
    ["nothing-imports-the-command-line", "lib/tables/x.ts", "../cli/main"],
    ["services-import-downwards", "lib/db/x.ts", "../tables/queue"],
    ["games-know-no-services", "lib/games/go/x.ts", "@/lib/tables/queue"],
    ["engine-stands-alone", "lib/engine/x.ts", "@/lib/games/registry"],
    ["games-know-no-framework", "lib/games/go/x.ts", "next/headers"],
    ["games-know-no-framework", "lib/engine/x.ts", "@prisma/client"],
    ["games-know-no-other-game", "lib/games/go/x.ts", "../chess/wording"],
    ["games-know-no-other-game", "lib/games/go/x.ts", "../registry"],
    ["games-know-no-other-game", "app/_games/go/x.tsx", "@/lib/games/chess/wording"],
    ["only-a-registry-names-a-game", "lib/tables/x.ts", "@/lib/games/chess/wording"],
    ["only-a-registry-names-a-game", "app/x.tsx", "./_games/chess/board"],
  ])("%s refuses %s even a type from %s", async (rule, file, target) => {
    expect(await rulesBrokenBy({ [file]: `import type { A } from "${target}";` })).toEqual([rule]);
  });

  test("a game may import a chart's type, and none of its code", async () => {
    const importing = (what: string) =>
      rulesBrokenBy({ "lib/games/go/x.ts": `import ${what} from "@/lib/charts/pie/chart";` });
    expect(await importing("type { A }")).toEqual([]);
    expect(await importing("{ a }")).toEqual(["games-only-describe-charts"]);
  });
});

describe("browser code", () => {
  const client = (code: string) => ({
    "app/_games/chess/x.tsx": `// A comment may come first.\n"use client";\n${code}`,
  });

  test.each([
    ["browser-knows-no-secrets", `import { a } from "@/lib/games/chess/state"; a;`],
    ["browser-knows-no-secrets", `import { type A } from "@/lib/games/chess/state";`],
    ["browser-knows-no-secrets", `import("@/lib/games/chess/rules/moves");`],
    ["browser-knows-no-server", `export { a } from "@/lib/db/open";`],
    ["browser-makes-no-documents", `import "@/lib/charts/pie/powerpoint";`],
    ["browser-knows-no-node", `import "node:fs";`],
  ])("%s refuses %s", async (rule, code) => {
    expect(await rulesBrokenBy(client(code))).toEqual([rule]);
  });

  test("may not reach a secret through another file", async () => {
    const broken = await rulesBrokenBy({
      ...client(`import "@/lib/games/chess/wording";`),
      "lib/games/chess/wording.ts": `import "./state";`,
    });
    expect(broken).toEqual(["browser-knows-no-secrets"]);
  });

  test("for a student may not bring a large library", async () => {
    const broken = await rulesBrokenBy({ "app/play/x.tsx": `"use client"; import "zod";` });
    expect(broken).toEqual(["students-load-little"]);
  });

  test("may import a secret's type, and call a server action", async () => {
    const broken = await rulesBrokenBy({
      ...client(`import type { A } from "@/lib/games/chess/state"; import "@/app/[id]/actions";`),
      "app/[id]/actions.ts": `"use server"; import "@/lib/db/open";`,
    });
    expect(broken).toEqual([]);
  });
});
