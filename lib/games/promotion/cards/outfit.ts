import type { CardDefinition } from "../card";

export const outfit: CardDefinition = {
  title: "Outfit",
  story: "Mustard corduroy, on a Monday.",
  family: "approval",
  copies: 4,
  effect: { type: "leaders-vote", track: "status" },
  performance: "Describe what you are wearing.",
};
