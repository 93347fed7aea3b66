import type { CardDefinition } from "../card";

export const broker: CardDefinition = {
  title: "Broker",
  story: "You two really ought to meet.",
  family: "approval",
  copies: 4,
  effect: { type: "table-vote", track: "status", byUps: [-1, 0, 1, 2] },
};
