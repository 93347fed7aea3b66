import { target, you, type CardDefinition } from "../card";

export const gossip: CardDefinition = {
  title: "Gossip",
  story: "“You did not hear this from me.”",
  family: "force",
  copies: 4,
  effect: {
    type: "partner-join",
    joined: [you("status", 1), target("status", -1)],
    declined: [you("status", -1)],
  },
};
