import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["tests/**/*.test.ts"],
    globalSetup: "tests/support/postgres-on-demand.ts",
    outputFile: { json: "test-results/vitest.json" },
    // Loading the games and Prisma afresh for each file would take a third of the run.
    isolate: false,
    unstubEnvs: true,
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
