import { unzipSync } from "fflate";
import { nanoid } from "nanoid";
import { expect, test, vi } from "vitest";
import { Debrief } from "@/lib/analysis/debrief";
import { exportDataOf } from "@/lib/exports/debrief-files";
import { makeDocument } from "@/lib/exports/document";
import { withSeatNames } from "@/lib/exports/data/seat-names";
import { seatPerson } from "@/lib/sessions/controls";
import { describeOnDatabase } from "../support/database/databases";
import { TestClass, valueOf } from "../tables/test-class";
import { readCsv, readWorkbook } from "./read-back";

/** One seat votes, is handed to Fay while the vote is open, and then plays on. */
async function sharedSeat(testClass: TestClass) {
  await testClass.reachVote();
  const [seat, ...others] = testClass.awaited() as [number, ...number[]];
  const first = testClass.session.nameOf(testClass.personAt(seat));
  const vote = (voter: number) =>
    testClass.request(voter, testClass.answer(voter, { type: "vote", vote: "up" }));
  valueOf(await vote(seat));
  vi.setSystemTime(Date.now() + 50);
  valueOf(await testClass.control({ type: "seat-bot", seat }));
  const fay = await testClass.join("Fay");
  valueOf(await seatPerson(testClass.session, fay.id, testClass.table.id, nanoid(), seat));
  vi.setSystemTime(Date.now() + 50);
  for (const other of others) valueOf(await vote(other));
  for (let count = 0; count < 4; count++) await testClass.expire();
  const { session, sessions } = testClass;
  const data = exportDataOf(new Debrief(session, (await sessions.activity(session, 1))!), "names");
  return { seat, first, data };
}

async function sheetsOf(data: Parameters<typeof makeDocument>[1]) {
  const book = await readWorkbook(await makeDocument("xlsx", data));
  return (sheet: string) => {
    const [headings, ...rows] = book[sheet]!;
    return rows.map((row) => Object.fromEntries(headings!.map((name, at) => [name, row[at]])));
  };
}

describeOnDatabase("names in the workbook", (db) => {
  test("are those of whoever held the seat then, and two who shared one stay two", async () => {
    const { seat, first, data } = await sharedSeat(await TestClass.playing(db()));
    const rows = await sheetsOf(data);
    expect(rows("votes").find(({ voter }) => voter === seat)!.voter_name).toBe(first);
    const standings = rows("standings").filter((row) => row.seat === seat);
    expect([standings[0]!.seat_name, standings.at(-1)!.seat_name]).toEqual([first, "Fay"]);
    expect(rows("results").filter((row) => row.seat === seat)).toMatchObject([
      { player: first, result: "left", power: null },
      { player: "Fay", result: "unfinished", to_turn: null },
    ]);
    const files = unzipSync(await makeDocument("zip", data));
    expect(Object.keys(readCsv(files["votes.csv"]!)[0]!)).not.toContain("voter_name");
  });

  test("leave out a withheld seat, even where another seat's row points at it", async () => {
    const { data } = await sharedSeat(await TestClass.playing(db()));
    const [table] = data.tables;
    const record = { ...table!.record, occupants: [] };
    const plays = {
      file: "plays.csv",
      columns: { seat: "", target: "", members: "" },
      rows: () => [{ seat: 1, target: 2, members: "1 2", at: 0 }],
    };
    const [named] = withSeatNames([plays], [{ ...table!, names: ["P1", "P2"], withheld: [2] }]);
    expect(named!.rows(record)).toMatchObject([
      { seat_name: "P1", target_name: "(withheld)", members_names: "P1; (withheld)" },
    ]);
  });
});
