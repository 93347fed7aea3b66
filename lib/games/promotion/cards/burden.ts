import { target, you, type CardDefinition } from "../card";

export const burden: CardDefinition = {
  title: "Burden",
  story: "If you must do the filing, you will not do it alone.",
  family: "force",
  copies: 4,
  effect: { type: "certain", stakes: [you("power", -1), target("power", -1)] },
};
