import { defineConfig } from "vitest/config";

/** Left out of `npm run test:quick`. */
const SLOW = [
  // These need the built app or a server, or start many processes.
  "tests/access/**",
  "tests/cli/{arguments,simulate,start}.test.ts",
  "tests/db/{data-folder,encryption,silence}.test.ts",
  "tests/runner/missing-programs.test.ts",
  "tests/sessions/peers.test.ts",
  "tests/sessions/roster/read.test.ts",
  // These make whole backups, decks and pictures.
  "tests/archive/**",
  "tests/charts/{picture,scripts}.test.ts",
  "tests/exports/{documents,lesson,present-lesson}.test.ts",
  // These count over hundreds of simulated games.
  "tests/analysis/titles/**",
  "tests/games/*/bots.test.ts",
];

export default defineConfig(({ mode }) => ({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["tests/**/*.test.ts"],
    exclude: ["**/node_modules/**", ...(mode === "quick" ? SLOW : [])],
    globalSetup: "tests/support/database/global-setup.ts",
    outputFile: { json: "test-results/vitest.json" },
    // Loading the games and Prisma afresh for each file would take a third of the run.
    isolate: false,
    // V8 would optimise the embedded database's code for each one opened, which costs more
    // processor time than the tests that use it.
    execArgv: ["--liftoff-only"],
    unstubEnvs: true,
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
