import { expect, test } from "vitest";
import { phraseToText } from "@/lib/engine/phrase";
import { summaryPhrase, headlineFor } from "@/lib/games/office-gossip/wording";
import { GOSSIP, GossipTable } from "./table";

const headlines = ({ state }: GossipTable) =>
  [GOSSIP, 2, 3].map((seat) =>
    phraseToText(headlineFor(state.outcome!, seat, GOSSIP), (each) => `P${each}`),
  );

test("the console tells what a pile held only once it has turned over", () => {
  const table = new GossipTable()
    .whisper({ [GOSSIP]: "slander" })
    .point(2, 3, 4, 5)
    .timeOut();
  expect(summaryPhrase(table.view("instructor"))).toBe("The pile is turning over");
  expect(table.lines("public").join()).not.toContain("Slander");
  expect(summaryPhrase(table.timeOut().view("instructor"))).toBe("Last pile: Slander, 0 points");
});

test("the ending tells each seat whether it won or lost", () => {
  expect(headlines(new GossipTable().round(2).round(GOSSIP, { [GOSSIP]: "slander" }))).toEqual([
    "You lost as the gossip",
    "You won. The gossip was P1",
    "You lost. The gossip was P1",
  ]);
  expect(headlines(new GossipTable().round(GOSSIP))[0]).toBe("You won as the gossip");
});

test("nobody has lost an unfinished game", () => {
  expect(headlines(new GossipTable().send({ type: "last-round" }).round(2))).toEqual([
    "You were the gossip",
    "The gossip was P1",
    "The gossip was P1",
  ]);
});
