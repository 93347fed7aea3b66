import type { CardDefinition } from "../card";

export const ask: CardDefinition = {
  title: "Ask",
  story: "“Got a minute?” Nobody can say no to that.",
  family: "force",
  copies: 4,
  effect: { type: "hand-over" },
};
