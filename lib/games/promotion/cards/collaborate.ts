import { you, type CardDefinition } from "../card";

export const collaborate: CardDefinition = {
  title: "Collaborate",
  story: "A big idea, one pair of hands short.",
  family: "partnership",
  copies: 12,
  effect: { type: "open-join", joined: [you("power", 1)] },
};
