import { expect, test } from "vitest";
import type { Act } from "@/lib/games/case/acts";
import { nearness } from "@/lib/games/case/nearness";
import type { View } from "@/lib/games/case/view";
import { PRACTICES } from "@/lib/games/registry";
import { PracticeGame } from "@/lib/practice/practice-game";
import { CASES } from "../support/games";

function begin(style: string) {
  const game = PRACTICES.get(`case-${style}`)!;
  const practice = new PracticeGame(game, "learner");
  const view = () => game.view(practice.table.match.state, 1) as View;
  function act(act: Act) {
    expect(practice.request({ type: "move", move: { type: "act", act } }).ok).toBe(true);
    while (practice.advance());
    expect(practice.advice().text.length).toBeLessThanOrEqual(190);
  }
  while (practice.advance());
  expect(view().phase, "It waits for the learner").toBe("preparing");
  act({ type: "prepare", target: 70, walkAway: 35, guesses: [null, 2] });
  view().own!.checks.forEach((_, question) => {
    for (let option = 0; !view().own!.checks[question]!.right; option++)
      act({ type: "check", question, option });
  });
  return { practice, view, act };
}

test("no case that a class may play can be practised", () => {
  const titles = [...PRACTICES.values()].map(({ about }) => about.title);
  expect(CASES.filter(({ about }) => titles.includes(about.title))).toEqual([]);
});

test.each(["hard", "soft", "trading"])(
  "a %s bot comes to the best trade, and is revealed",
  (style) => {
    const { practice, view, act } = begin(style);
    expect(view().secrets).toBeNull();
    for (let tries = 0; tries < 14 && !view().ending; tries++)
      act({ type: "propose", terms: { deal: [2 + (tries % 2), 2, 2] } });
    expect(nearness(view())).toBe("Deal");
    expect(view().secrets?.points?.reduce((sum, each) => sum + each)).toBe(120);
    expect(practice.advice().text).toContain("You found that trade");
  },
);

test("the coach counts what a deal missed", () => {
  const { practice, act } = begin("soft");
  act({ type: "propose", terms: { deal: [4, 0, 2] }, warned: true });
  expect(practice.advice().text).toContain("made 20 more points");
});

test.each(["hard", "soft", "trading"])("a %s bot answers every offer until the end", (style) => {
  const { view, act } = begin(style);
  for (let tries = 0; tries < 30 && !view().ending; tries++) {
    expect(view().offers.at(-1)?.role).toBe(1);
    act({ type: "propose", terms: { deal: [tries % 2, 2, 0] } });
  }
  expect(view().revealed).toBe(true);
});
