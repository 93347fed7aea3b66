import type { Lesson } from "@/lib/engine/report/lesson";

import { asIdeas, type Words } from "../card";

export const lesson = (words: Words): Lesson => ({
  task: `You raced for a promotion that took both ${words.power} and ${words.status}, by helping, attacking and making deals with your rivals.`,
  ideas: [
    {
      id: "power-and-status",
      title: `${words.power} and ${asIdeas(words).status} are not the same thing`,
      panels: [
        {
          name: words.power,
          meaning: "Control of what others value. You can take it.",
          example: "At work: budgets, rotas, sign-off",
        },
        {
          name: words.status,
          meaning: "The respect of others. Only they can give it.",
          example: "At work: whose advice is sought",
        },
      ],
      source: "Magee and Galinsky, 2008",
      notes: {
        ask: atWork(asIdeas(words)),
        answers: [
          `${words.power} alone: whoever approves expenses, or a boss brought in from outside.`,
          `${words.status} alone: the old hand whom everyone consults.`,
        ],
        point:
          "Each tends to feed itself, but one does not guarantee the other. That is why the promotion took both.",
        caution:
          "Magee and Galinsky (2008), Academy of Management Annals 2, 351–398, is a review of research. The game turns both into points, which makes respect look easier to count than it is.",
      },
    },
    {
      id: "dominance-and-prestige",
      title: "There are two ways up: force and favour",
      panels: [
        {
          name: "Dominance",
          meaning: "People give way because they fear you.",
          example: "In the game: attacks and threats",
        },
        {
          name: "Prestige",
          meaning: "People follow because they value what you offer.",
          example: "In the game: help and kept promises",
        },
      ],
      source: "Cheng and others, 2013",
      notes: {
        ask: "Which way did you take, and did you choose it or did your cards? Have a show of hands for each.",
        answers: [
          "I helped early, and attacked when someone was about to win.",
          "I attacked once, and paid for it in every vote afterwards.",
        ],
        point:
          "Both can win influence. They differ in what others do once they have a choice, as they had in each vote.",
        caution:
          "Cheng, Tracy, Foulsham, Kingstone and Henrich (2013), Journal of Personality and Social Psychology 104, 103–125, studied small groups of students who had just met. It does not show which way lasts.",
      },
    },
  ],
  storyChart: "road-up",
  takeaways: [
    { advice: "Build both", detail: "Know what you control, and who respects you." },
    { advice: "Help before you need help", detail: "People remember favours, and attacks too." },
    { advice: "Find allies before you lead", detail: "Being seen ahead can make you a target." },
  ],
});

const atWork = ({ power, status }: Words): string =>
  `Who at work has ${power} and little ${status}? Who has ${status} and little ${power}? Ask for jobs, and not for names.`;
