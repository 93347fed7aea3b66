import type { Primer } from "@/lib/engine/optional/homework";
import type { Cards } from "./scenario";
import { aCard } from "./wording/wording";

export function primer({ words: { power, status }, challenge, collaborate }: Cards): Primer {
  return {
    rules: [
      {
        title: "The aim",
        text: `Be the first at your table to reach the goal in both ${power} and ${status} at once. A lot of one does not make up for too little of the other.`,
      },
      {
        title: "Your turn",
        text: "Draw a card. Trade, if you wish. Then play one card, or pass. Each card says what it does.",
      },
      {
        title: "You need the others",
        text: `Some cards take from another player. Others pay only if the table votes for you, or if someone joins you. Whoever joins pays ${aCard(collaborate)} or any two cards, and gains only your gratitude.`,
      },
      {
        title: "Blocking",
        text: `Another player may block your card with ${aCard(challenge)}. A second one lets your card stand after all, and there is no third.`,
      },
      {
        title: "Deals",
        text: "You may swap cards, give them away, and promise anything. Nobody is held to a promise, but the table learns who kept theirs.",
      },
      {
        title: "Sitting out",
        text: `If you must lose ${power} or ${status} and have nothing left to lose, you sit out for a round.`,
      },
    ],
    questions: [
      {
        text: "Who wins?",
        options: [
          `Whoever has the most ${power}`,
          "Whoever has the highest total",
          "The first to reach the goal in both",
        ],
        right: [2],
        hint: "Read “The aim” again.",
      },
      {
        text: `Your card is blocked, and then a friend plays another ${challenge.title}. What happens?`,
        options: ["Your card stands", "Your card stays blocked", "The table votes"],
        right: [0],
        hint: "Read “Blocking” again.",
      },
      {
        text: "You promised someone your vote. Must you give it?",
        options: [
          "Yes, the game casts it for you",
          "No, but the table learns that you broke your word",
          "No, and nobody finds out",
        ],
        right: [1],
        hint: "Read “Deals” again.",
      },
    ],
  };
}
