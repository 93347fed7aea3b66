import type { CardDefinition } from "../card";

export const challenge: CardDefinition = {
  title: "Challenge",
  story: "“Before we go on, I have a concern.”",
  family: "reaction",
  copies: 6,
  effect: { type: "block" },
};
