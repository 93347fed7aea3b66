import { target, you, type CardDefinition } from "../card";

export const blame: CardDefinition = {
  title: "Blame",
  story: "The launch flopped, and you know just whose fault it was.",
  family: "force",
  copies: 4,
  effect: { type: "certain", stakes: [you("power", 1), target("power", -1)] },
};
