import { expect, test } from "vitest";
import { missingSql, readSchema } from "../support/database/schema-drift";

test("the migrations build exactly the schema (if not: npm run migration NAME)", async () => {
  expect(await missingSql(readSchema())).toBeNull();
});

test("a change to the schema is found, and only that change is written", async () => {
  const changed = readSchema().replace("model Secret {", "model Secret {\n  note String?");
  expect((await missingSql(changed))?.trim()).toMatch(
    /^-- AlterTable\nALTER TABLE "Secret" ADD COLUMN +"note" TEXT;$/,
  );
});
