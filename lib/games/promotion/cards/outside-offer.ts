import { you, type CardDefinition } from "../card";

export const outsideOffer: CardDefinition = {
  title: "Outside Offer",
  story: "A rival called, and you made sure it got around.",
  family: "advancement",
  copies: 4,
  effect: { type: "certain", stakes: [you("power", 1), you("status", -1)] },
};
