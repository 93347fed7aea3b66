import type { CardDefinition } from "../card";

export const presentation: CardDefinition = {
  title: "Presentation",
  story: "Ten slides, and the whole board watching.",
  family: "approval",
  copies: 4,
  effect: { type: "table-vote", track: "power", byUps: [-2, -1, 1, 2] },
  performance: "Give your pitch.",
};
