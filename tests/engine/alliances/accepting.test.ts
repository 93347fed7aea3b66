import { expect, test } from "vitest";
import { studentCommandSchema } from "@/lib/tables/requests";
import { AllianceTable } from "./table";

test("nobody joins an alliance whose members are not those that they saw", () => {
  const table = new AllianceTable().propose(1, [2, 3]).does(2, "accept");
  const join = (members: number[]) => {
    const act = { type: "accept", alliance: table.latest, members } as const;
    expect(studentCommandSchema.parse({ type: "alliance", act })).toMatchObject({ act });
    return table.attempt(3, act);
  };
  expect(join([1])).toMatchObject({ reason: expect.stringContaining("have just changed") });
  expect(join([1, 2]).ok).toBe(true);
});
