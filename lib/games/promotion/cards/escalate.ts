import { target, you, type CardDefinition } from "../card";

export const escalate: CardDefinition = {
  title: "Escalate",
  story: "You reply, and copy in the director.",
  family: "force",
  copies: 4,
  effect: {
    type: "counterable",
    stands: [you("status", 1), target("status", -1)],
    countered: [you("status", -1), target("status", -1)],
  },
};
