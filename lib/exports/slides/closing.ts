import type { Game } from "@/lib/engine/game";
import { framed } from "./frame";
import { COLOURS, words, type Item } from "@/lib/charts/slides/items";
import type { Slide } from "./slide";

const QUESTIONS = [
  "Which of your moves would you take back? What could you not see at the time?",
  "Whose play surprised you? What did they understand that you did not?",
  "Where have you met the same thing outside a game?",
];
const ROW = 150;
const NUMBER_WIDTH = 90;

export function closingSlide(game: Game, caption: string): Slide {
  const framing = {
    caption,
    title: "From the table to your work",
    summary: game.about.teaches,
    question: "What is one thing that you will do differently? Write it down.",
    notes: ["Allow two minutes of silence to write. Then hear a few answers."],
  };
  return framed(framing, (room) =>
    QUESTIONS.flatMap((question, index): Item[] => {
      const top = room.top + 30 + index * ROW;
      const row = { ...room, top, bottom: top + ROW };
      const split = room.left + NUMBER_WIDTH;
      const style = { size: 64, bold: true, colour: COLOURS.accent };
      return [
        words(`${index + 1}`, { ...row, right: split }, style),
        words(question, { ...row, left: split }, { size: 38 }),
      ];
    }),
  );
}
