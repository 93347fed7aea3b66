import { expect, test } from "vitest";
import { participationCsv } from "@/lib/exports/data/participation";
import { seededRandom } from "@/lib/engine/random";
import type { By } from "@/lib/engine/seat";
import { decide } from "@/lib/engine/decide";
import { decideCommand, type Command } from "@/lib/tables/commands";
import type { LoggedEvent } from "@/lib/tables/log/events";
import { readCsv } from "./read-back";
import { emptySession, openTable } from "../analysis/seated-class";
import { findGame } from "../support/games";

test("each person is credited with their own moves and timeouts, though a seat changes hands", () => {
  const game = findGame("office-gossip")!;
  const session = emptySession(["Ana", "Ben", "Cy", "Di", "=Ed", "Flo, late", "Gus"]);
  Object.assign(session.participants.get("p0")!, { email: "ana@example.edu", group: "Red, 1" });
  const table = openTable(game, 4, ["p0", "p1", "p2", "p3", "p4"]);
  const random = seededRandom(1);
  const apply = (by: By, seat: number | null, events: LoggedEvent[]) =>
    table.apply({ sequence: table.log.sequence + 1, commandId: "c", by, seat, at: 0, events });
  function run(by: By, body: Command) {
    const decided = decideCommand(table, "c", body, random);
    if (!decided.ok) throw new Error(decided.reason);
    apply(by, "seat" in body ? body.seat : null, decided.value);
  }
  function answer(seat: number) {
    const { id, choices } = table.prompts(seat).find(({ optional }) => !optional)!;
    run("person", { type: "move", seat, move: { type: "answer", prompt: id, choice: choices[0] } });
  }
  const begun = decide(game, table.match.state, { type: "begin" }, random);
  apply("instructor", null, begun.ok ? begun.value : []);

  // The briefing: Ana and Ben read it, the instructor answers for Cy, and Di only raises a hand.
  answer(1);
  answer(2);
  run("instructor", { type: "answer-for", seat: 3 });
  run("person", { type: "raise-hand", seat: 4, raised: true });
  run("timeout", { type: "expire", timer: game.timers(table.match.state, "standard")[0]!.id });
  // Flo takes over from Ben, and whispers.
  run("instructor", { type: "seat-bot", seat: 2 });
  run("instructor", { type: "seat-person", participant: "p5", seat: 2 });
  answer(2);

  const rows = readCsv(participationCsv(session.participants.values(), [table]));
  expect(Object.keys(rows[0]!).join()).toBe("name,table,seat,moves,timed_out,email,group");
  expect(rows.map((row) => Object.values(row).join("|"))).toEqual([
    "'=Ed|4|5|0|1||",
    "Ana|4|1|1|0|ana@example.edu|Red, 1",
    "Ben|4|2|1|0||",
    "Cy|4|3|0|0||",
    "Di|4|4|0|1||",
    "Flo, late|4|2|1|0||",
    "Gus|||0|0||",
  ]);
});
