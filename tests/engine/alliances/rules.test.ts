import { describe, expect, test } from "vitest";
import { Circle } from "./table";

describe("an open alliance", () => {
  test("is private until someone joins it", () => {
    const circle = new Circle().propose(1, [2]);
    expect([1, 2, 3].map((seat) => circle.known(seat))).toEqual([[[1]], [[1]], []]);
    expect(circle.lines(2)).toEqual(["P1 invited P2 to the alliance “…”."]);
    expect(circle.lines("public")).toEqual([]);
    expect([circle.alliances.allies.flat(), circle.alliances.record()]).toEqual([[], []]);
  });

  test("is formed, joined and left before the whole table", () => {
    const circle = new Circle().form(1, [2, 3]).does(1, "leave").does(3, "leave");
    expect(circle.lines("public")).toEqual([
      "P1 and P2 formed the alliance “…”.",
      "P3 joined P1 and P2 in the alliance “…”.",
      "P1 left the alliance “…” with P2 and P3.",
      "P3 left the alliance “…” with P2. That ended it.",
    ]);
    expect(circle.known("instructor")).toEqual([]);
  });

  test("shows an invitation only to its members and to that guest", () => {
    const circle = new Circle().form(1, [2]).doesTo(2, "invite", 3).doesTo(2, "invite", 4);
    const guests = (seat: number) =>
      circle.alliances.view(seat)[0]!.invitations.map(({ to }) => to);
    expect([1, 3, 5].map(guests)).toEqual([[3, 4], [3], []]);
  });
});

describe("a secret alliance", () => {
  test("is known to its members and the instructor alone", () => {
    const circle = new Circle().form(1, [2], true);
    expect([circle.known(2), circle.known("instructor")]).toEqual([[[1, 2]], [[1, 2]]]);
    expect([circle.known(3), circle.known("public"), circle.lines(3)]).toEqual([[], [], []]);
  });

  test("tells nothing more to one who has left, or declined", () => {
    const circle = new Circle().form(1, [2, 3], true).doesTo(1, "invite", 4);
    circle.does(4, "decline").does(3, "leave");
    const told = [circle.lines(3).length, circle.lines(4).length];
    circle.doesTo(1, "invite", 5).does(5, "accept");
    expect([circle.lines(3).length, circle.lines(4).length]).toEqual(told);
    expect([circle.known(3), circle.known(4)]).toEqual([[], []]);
  });
});

describe("a game's talk rules", () => {
  test("without private talk, allow no secret and show invitations to all", () => {
    const circle = new Circle();
    circle.talk.inPrivate = false;
    expect(() => circle.propose(1, [2], true)).toThrow("cannot be secret");
    expect(circle.propose(1, [2]).known("public")).toEqual([[1]]);
    expect(circle.does(2, "decline").lines("public")).toEqual([
      "P1 invited P2 to the alliance “…”.",
      "P2 declined P1’s invitation to the alliance “…”.",
    ]);
  });

  test("while talk is closed, let nothing be formed but trap nobody", () => {
    const circle = new Circle().form(1, [2]).doesTo(1, "invite", 3);
    circle.talk.open = false;
    expect(() => circle.propose(4, [5])).toThrow("while talk is closed");
    expect(() => circle.doesTo(1, "invite", 4)).toThrow("while talk is closed");
    expect(() => circle.does(3, "accept")).toThrow("while talk is closed");
    expect(circle.does(3, "decline").does(2, "leave").known("instructor")).toEqual([]);
  });
});

describe("an invitation", () => {
  test.each([[[]], [[1]], [[0]], [[2, 7]]])("cannot go from seat 1 to %j", (to) => {
    expect(() => new Circle().propose(1, to)).toThrow("Pick another player");
  });

  test("is sent by a member, answered by its guest and withdrawn by its sender", () => {
    const circle = new Circle().form(1, [2]).doesTo(1, "invite", 3);
    expect(() => circle.doesTo(3, "invite", 4)).toThrow("not in that alliance");
    expect(() => circle.doesTo(2, "invite", 1)).toThrow("in this alliance already");
    expect(() => circle.doesTo(2, "invite", 3)).toThrow("invited to it already");
    expect(() => circle.does(4, "accept")).toThrow("no longer open");
    expect(() => circle.doesTo(2, "withdraw", 3)).toThrow("no longer open");
    expect(() => circle.doesTo(1, "withdraw", 3).does(3, "accept")).toThrow("no longer open");
  });

  test("goes when its sender leaves, or the alliance ends", () => {
    const circle = new Circle().form(1, [2, 3]).doesTo(1, "invite", 4).doesTo(2, "invite", 5);
    circle.does(1, "leave");
    expect(circle.alliances.view(2)[0]!.invitations).toEqual([{ from: 2, to: 5 }]);
    expect(circle.does(3, "leave").known("instructor")).toEqual([]);
    expect(circle.lines(5)).toContain(
      "P2’s invitation for P5 to join the alliance “…” was withdrawn.",
    );
  });

  test("is not repeated while it waits, nor in the round in which it was declined", () => {
    const circle = new Circle().propose(1, [2]).nextRound();
    expect(() => circle.propose(1, [2])).toThrow("yet to answer");
    expect(() => circle.does(2, "decline").propose(1, [2])).toThrow("just declined");
    expect(circle.nextRound().propose(1, [2]).known(2)).toEqual([[1]]);
  });

  test("goes to one seat twice a round at most", () => {
    const circle = new Circle();
    for (let times = 0; times < 2; times++) circle.propose(1, [2]).doesTo(1, "withdraw", 2);
    expect(() => circle.propose(1, [2])).toThrow("enough invitations");
  });

  test("is one of four at most from a seat", () => {
    expect(() => new Circle().propose(1, [2, 3, 4, 5]).propose(1, [6])).toThrow("At most 4");
  });
});

test("a seat in three alliances can be invited, but must leave one to join or propose", () => {
  const circle = new Circle().form(1, [2]).form(1, [3], true).form(1, [4]);
  const third = circle.latest;
  expect(() => circle.propose(1, [5])).toThrow("Leave one first");
  expect(() => circle.propose(5, [1]).does(1, "accept")).toThrow("Leave one first");
  circle.send(1, { type: "leave", alliance: third }).does(1, "accept");
  expect(circle.alliances.allies).toEqual([[2, 3, 5], [1], [1], [], [1], []]);
});

test("alliances that were given no name get different ones", () => {
  const circle = new Circle();
  for (const seat of [1, 2, 3])
    for (const to of [4, 5, 6]) circle.send(seat, { type: "propose", to: [to], secret: false });
  expect(new Set(circle.alliances.view("instructor").map(({ name }) => name)).size).toBe(9);
});

test("the record has each spell of membership, and closes the last when the alliance ends", () => {
  const circle = new Circle().propose(1, [2, 3]).nextRound().does(2, "accept").does(3, "accept");
  circle.nextRound().does(3, "leave").nextRound().doesTo(2, "invite", 3).does(3, "accept");
  circle.nextRound().does(1, "leave").nextRound().does(2, "leave");
  const [{ memberships }] = circle.alliances.record();
  expect(memberships.map(({ seat, joined, left }) => [seat, joined.turn, left?.turn])).toEqual([
    [1, 2, 5],
    [2, 2, 6],
    [3, 2, 3],
    [3, 4, 6],
  ]);
});
