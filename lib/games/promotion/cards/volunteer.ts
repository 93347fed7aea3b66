import { you, type CardDefinition } from "../card";

export const volunteer: CardDefinition = {
  title: "Volunteer",
  story: "Somebody has to book the summer party.",
  family: "advancement",
  copies: 4,
  effect: { type: "certain", stakes: [you("power", -1), you("status", 1)] },
};
