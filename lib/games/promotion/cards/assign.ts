import { target, type CardDefinition } from "../card";

export const assign: CardDefinition = {
  title: "Assign",
  story: "The worst job on the list has found an owner.",
  family: "force",
  copies: 4,
  effect: { type: "certain", stakes: [target("power", -1)] },
};
