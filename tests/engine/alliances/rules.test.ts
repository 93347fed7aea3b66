import { describe, expect, test } from "vitest";
import { AllianceTable } from "./table";

describe("an open alliance", () => {
  test("is private until someone joins it", () => {
    const table = new AllianceTable().propose(1, [2]);
    expect([1, 2, 3].map((seat) => table.known(seat))).toEqual([[[1]], [[1]], []]);
    expect(table.lines(2)).toEqual(["P1 invited P2 to the alliance “…”."]);
    expect(table.lines("public")).toEqual([]);
    expect([table.alliances.allies.flat(), table.alliances.record()]).toEqual([[], []]);
  });

  test("is formed, joined and left before the whole table", () => {
    const table = new AllianceTable().form(1, [2, 3]).does(1, "leave").does(3, "leave");
    expect(table.lines("public")).toEqual([
      "P1 and P2 formed the alliance “…”.",
      "P3 joined P1 and P2 in the alliance “…”.",
      "P1 left the alliance “…” with P2 and P3.",
      "P3 left the alliance “…” with P2. That ended it.",
    ]);
    expect(table.known("instructor")).toEqual([]);
  });

  test("shows an invitation only to its members and to that guest", () => {
    const table = new AllianceTable().form(1, [2]).doesTo(2, "invite", 3).doesTo(2, "invite", 4);
    const guests = (seat: number) => table.alliances.view(seat)[0]!.invitations.map(({ to }) => to);
    expect([1, 3, 5].map(guests)).toEqual([[3, 4], [3], []]);
  });
});

describe("a secret alliance", () => {
  test("is known to its members and the instructor alone", () => {
    const table = new AllianceTable().form(1, [2], true);
    expect([table.known(2), table.known("instructor")]).toEqual([[[1, 2]], [[1, 2]]]);
    expect([table.known(3), table.known("public"), table.lines(3)]).toEqual([[], [], []]);
  });

  test("tells nothing more to one who has left, or declined", () => {
    const table = new AllianceTable().form(1, [2, 3], true).doesTo(1, "invite", 4);
    table.does(4, "decline").does(3, "leave");
    const told = [table.lines(3).length, table.lines(4).length];
    table.doesTo(1, "invite", 5).does(5, "accept");
    expect([table.lines(3).length, table.lines(4).length]).toEqual(told);
    expect([table.known(3), table.known(4)]).toEqual([[], []]);
  });
});

describe("a game's talk rules", () => {
  test("without private talk, allow no secret and show invitations to all", () => {
    const table = new AllianceTable();
    table.talk.inPrivate = false;
    expect(() => table.propose(1, [2], true)).toThrow("cannot be secret");
    expect(table.propose(1, [2]).known("public")).toEqual([[1]]);
    expect(table.does(2, "decline").lines("public")).toEqual([
      "P1 invited P2 to the alliance “…”.",
      "P2 declined P1’s invitation to the alliance “…”.",
    ]);
  });

  test("while talk is closed, let nothing be formed but trap nobody", () => {
    const table = new AllianceTable().form(1, [2]).doesTo(1, "invite", 3);
    table.talk.open = false;
    expect(() => table.propose(4, [5])).toThrow("while talk is closed");
    expect(() => table.doesTo(1, "invite", 4)).toThrow("while talk is closed");
    expect(() => table.does(3, "accept")).toThrow("while talk is closed");
    expect(table.does(3, "decline").does(2, "leave").known("instructor")).toEqual([]);
  });
});

describe("an invitation", () => {
  test.each([[[]], [[1]], [[0]], [[2, 7]]])("cannot go from seat 1 to %j", (to) => {
    expect(() => new AllianceTable().propose(1, to)).toThrow("Pick another player");
  });

  test("is sent by a member, answered by its guest and withdrawn by its sender", () => {
    const table = new AllianceTable().form(1, [2]).doesTo(1, "invite", 3);
    expect(() => table.doesTo(3, "invite", 4)).toThrow("not in that alliance");
    expect(() => table.doesTo(2, "invite", 1)).toThrow("in this alliance already");
    expect(() => table.doesTo(2, "invite", 3)).toThrow("invited to it already");
    expect(() => table.does(4, "accept")).toThrow("no longer open");
    expect(() => table.doesTo(2, "withdraw", 3)).toThrow("no longer open");
    expect(() => table.doesTo(1, "withdraw", 3).does(3, "accept")).toThrow("no longer open");
  });

  test("goes when its sender leaves, or the alliance ends", () => {
    const table = new AllianceTable().form(1, [2, 3]).doesTo(1, "invite", 4).doesTo(2, "invite", 5);
    table.does(1, "leave");
    expect(table.alliances.view(2)[0]!.invitations).toEqual([{ from: 2, to: 5 }]);
    expect(table.does(3, "leave").known("instructor")).toEqual([]);
    expect(table.lines(5)).toContain(
      "P2’s invitation for P5 to join the alliance “…” was withdrawn.",
    );
  });

  test("is not repeated while it waits, nor in the round in which it was declined", () => {
    const table = new AllianceTable().propose(1, [2]).nextRound();
    expect(() => table.propose(1, [2])).toThrow("yet to answer");
    expect(() => table.does(2, "decline").propose(1, [2])).toThrow("just declined");
    expect(table.nextRound().propose(1, [2]).known(2)).toEqual([[1]]);
  });

  test("goes to one seat twice a round at most", () => {
    const table = new AllianceTable();
    for (let times = 0; times < 2; times++) table.propose(1, [2]).doesTo(1, "withdraw", 2);
    expect(() => table.propose(1, [2])).toThrow("enough invitations");
  });

  test("is one of four at most from a seat", () => {
    expect(() => new AllianceTable().propose(1, [2, 3, 4, 5]).propose(1, [6])).toThrow("At most 4");
  });
});

test("a seat in three alliances can be invited, but must leave one to join or propose", () => {
  const table = new AllianceTable().form(1, [2]).form(1, [3], true).form(1, [4]);
  const third = table.latest;
  expect(() => table.propose(1, [5])).toThrow("Leave one first");
  expect(() => table.propose(5, [1]).does(1, "accept")).toThrow("Leave one first");
  table.send(1, { type: "leave", alliance: third }).does(1, "accept");
  expect(table.alliances.allies).toEqual([[2, 3, 5], [1], [1], [], [1], []]);
});

test("alliances that were given no name get different ones", () => {
  const table = new AllianceTable();
  for (const seat of [1, 2, 3])
    for (const to of [4, 5, 6]) table.send(seat, { type: "propose", to: [to], secret: false });
  expect(new Set(table.alliances.view("instructor").map(({ name }) => name)).size).toBe(9);
});

test("the record has each spell of membership, and closes the last when the alliance ends", () => {
  const table = new AllianceTable()
    .propose(1, [2, 3])
    .nextRound()
    .does(2, "accept")
    .does(3, "accept");
  table.nextRound().does(3, "leave").nextRound().doesTo(2, "invite", 3).does(3, "accept");
  table.nextRound().does(1, "leave").nextRound().does(2, "leave");
  const { memberships } = table.alliances.record()[0]!;
  expect(memberships.map(({ seat, joined, left }) => [seat, joined.turn, left?.turn])).toEqual([
    [1, 2, 5],
    [2, 2, 6],
    [3, 2, 3],
    [3, 4, 6],
  ]);
});
