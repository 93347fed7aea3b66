import { you, type CardDefinition } from "../card";

export const claim: CardDefinition = {
  title: "Claim",
  story: "It was a team effort, led chiefly by you.",
  family: "advancement",
  copies: 4,
  effect: { type: "certain", stakes: [you("power", 1)] },
};
