import { expect, test } from "vitest";
import { studentCommandSchema } from "@/lib/tables/requests";
import { Circle } from "./table";

test("nobody joins an alliance whose members are not those that they saw", () => {
  const circle = new Circle().propose(1, [2, 3]).does(2, "accept");
  const join = (members: number[]) => {
    const act = { type: "accept", alliance: circle.latest, members } as const;
    expect(studentCommandSchema.parse({ type: "alliance", act })).toMatchObject({ act });
    return circle.attempt(3, act);
  };
  expect(join([1])).toMatchObject({ reason: expect.stringContaining("have just changed") });
  expect(join([1, 2]).ok).toBe(true);
});
