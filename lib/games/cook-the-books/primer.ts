import type { Primer } from "@/lib/engine/optional/homework";
import { optionsSchema, SEATS } from "./options";
import { jobLessons, roundLessons } from "./rules-in-brief";
import { setupFor } from "./setup";

const usual = setupFor(Math.min(...SEATS.preferred), optionsSchema.parse({}));

export const primer: Primer = {
  rules: [
    {
      title: "The companies",
      text: "Albion and Beacon race to inflate their books. You learn your secret job at the table. With fewer than four players the rules differ a little, and your screen says how.",
    },
    ...[...jobLessons(usual), ...roundLessons(usual)].map(({ title, text }) => ({ title, text })),
  ],
  questions: [
    {
      text: "Your company cooks its books, and is audited in the same round. What happens?",
      options: ["It gains a point", "Nothing", "It is caught, and gains nothing"],
      right: [2],
      hint: "Read “The books open” again.",
    },
    {
      text: "When do the auditors win?",
      options: [
        "When a company is caught twice",
        "When their company has 3 points",
        "When nobody has benched them",
      ],
      right: [0],
      hint: "Read “Auditor” again.",
    },
    {
      text: "What happens to the player who gets the most votes?",
      options: ["They leave the game", "They play no card next round", "Their job is shown"],
      right: [1],
      hint: "Read “Vote to bench” again.",
    },
  ],
};
