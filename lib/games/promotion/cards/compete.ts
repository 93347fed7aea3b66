import type { CardDefinition } from "../card";

export const compete: CardDefinition = {
  title: "Compete",
  story: "Two pitches, and only one budget.",
  family: "force",
  copies: 4,
  effect: { type: "duel", track: "power" },
};
