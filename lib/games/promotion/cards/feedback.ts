import type { CardDefinition } from "../card";

export const feedback: CardDefinition = {
  title: "Feedback",
  story: "Review season. The big names have notes.",
  family: "approval",
  copies: 4,
  effect: { type: "leaders-vote", track: "power" },
};
