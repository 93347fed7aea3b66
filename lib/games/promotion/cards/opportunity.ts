import { target, you, type CardDefinition } from "../card";

export const opportunity: CardDefinition = {
  title: "Opportunity",
  story: "Two places on the chief’s trip. Who comes along?",
  family: "partnership",
  copies: 4,
  effect: { type: "certain", stakes: [you("power", 1), target("power", 1)] },
};
