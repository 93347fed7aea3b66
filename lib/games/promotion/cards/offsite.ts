import type { CardDefinition } from "../card";

export const offsite: CardDefinition = {
  title: "Offsite",
  story: "The lake house sleeps twelve. Are you on the list?",
  family: "chance",
  copies: 4,
  effect: { type: "die", track: "status", byRoll: [-1, -1, -1, 1, 1, 1] },
};
