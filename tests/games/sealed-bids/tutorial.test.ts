import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (file: string) => readFileSync(new URL(file, import.meta.url), "utf8");
const tutorial = read("../../../docs/develop/adding-a-game.md");

test.each(["game.ts", "table.tsx", "kit.ts"])("the tutorial shows %s as it is", (file) => {
  // A reader saves the three files in three folders.
  const code = read(file).replace('"./game"', '"@/lib/games/sealed-bids/game"');
  expect(tutorial).toContain(`\n${code}\`\`\``);
});

test("the game and its screen take under 200 lines", () => {
  expect((read("game.ts") + read("table.tsx")).split("\n").length).toBeLessThan(200);
});
