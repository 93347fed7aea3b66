import type { CardDefinition } from "../card";

export const humor: CardDefinition = {
  title: "Humor",
  story: "It sounded funny in your head.",
  family: "approval",
  copies: 4,
  effect: { type: "table-vote", track: "status", byUps: [-2, -1, 1, 2] },
  performance: "Tell your joke.",
};
