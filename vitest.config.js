import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["tests/**/*.test.ts"],
    globalSetup: "tests/support/database/postgres-on-demand.ts",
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
});
