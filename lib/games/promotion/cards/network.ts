import type { CardDefinition } from "../card";

export const network: CardDefinition = {
  title: "Network",
  story: "A name tag, warm wine and forty strangers.",
  family: "chance",
  copies: 4,
  effect: { type: "die", track: "status", byRoll: [-1, -1, 0, 0, 1, 1] },
};
