import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { seededRandom } from "@/lib/engine/random";
import { castTable } from "@/lib/sessions/launch/roles";
import { rolesAt, withRole } from "@/lib/sessions/seating/roles-by-hand";

test("whatever was chosen, a table's roles can be launched, and a new choice holds", () => {
  const random = seededRandom(1);
  for (let attempt = 0; attempt < 500; attempt++) {
    const count = random.int(2, 5);
    const people = range(random.int(1, 2 * count)).map((at) => `person-${at}`);
    const chosen = Object.fromEntries(people.slice(1).map((id) => [id, random.int(0, count)]));
    const [person, role] = [random.pick(people), random.int(0, count - 1)];
    const changed = withRole(rolesAt(people, chosen, count), person, role);
    expect(changed[person]).toBe(role);
    expect(rolesAt(people, changed, count)).toEqual(changed);
    const seats = [...people, ...range(Math.max(0, count - people.length)).map(() => null)];
    expect(castTable(range(count).map(String), seats, changed, random).ok).toBe(true);
  }
});
