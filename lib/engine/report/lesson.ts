// What a game teaches, whatever one class did. A slide has about 40 words, so each part is short.

import type { TeachingNotes } from "./finding";

export interface IdeaPanel {
  /** A word or two, such as "Power". */
  name: string;
  /** What it means, in about eight words. */
  meaning: string;
  /** Where one meets it, in the game or at work, in about six words. */
  example: string;
}

/** One slide: an idea from research, in our own words. */
export interface Idea {
  /** Kebab-case. It names the slide. */
  id: string;
  /** The idea as one would say it aloud. */
  title: string;
  /** Two or three, side by side. */
  panels: IdeaPanel[];
  /** Authors and year, for the slide. */
  source: string;
  /** Its caution gives the full reference, and what the source does not show. */
  notes: TeachingNotes;
}

export interface Lesson {
  /** What the players had to do, in one sentence of about 20 words, for someone who was not there. */
  task: string;
  /** The default deck has the first two. */
  ideas: Idea[];
  /** The id of a table's chart that follows its chief one in the story of one table. */
  storyChart?: string;
  /** Up to three things to do at work: a few words in bold, and then a short sentence. */
  takeaways: { advice: string; detail: string }[];
}

/** For a game that has no lesson of its own, and so can only have its players reflect. */
export const plainLesson = (teaches: string): Lesson => ({
  task: teaches,
  ideas: [],
  takeaways: [
    { advice: "Look back", detail: "Which move would you take back, and why?" },
    { advice: "Look around", detail: "What did another player see that you missed?" },
    { advice: "Look ahead", detail: "Where will you meet the same choice at work?" },
  ],
});
