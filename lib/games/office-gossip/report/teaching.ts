// How to teach from each of Office Gossip's findings.

import type { Teaching } from "@/lib/engine/report/findings/sample";

export const TEACHING = {
  results: {
    question: "Would your table have done as well by drawing lots?",
    followUp: "Ask who felt sure of a suspect at some point, and then who turned out to be right.",
    answers: [
      "“We could tell from how they acted.” Ask how many innocent people acted that way too.",
      "“We just got lucky.” Ask whether it felt like luck at the time.",
    ],
    reading: {
      higher: "Talk did better than lots here, so get the tables to name the clue that worked.",
      lower: "Talk did worse than lots here: one of the voices was steering it.",
      level: "All that argument did about as well as drawing lots.",
    },
    point:
      "Feeling sure is not the same as being right. Before you credit a group’s judgement, ask how often a blind choice would have worked.",
    caveat: "A table gives one result, and a stopped game gives none.",
  },
  pointing: {
    question: "What passed for evidence, and was it any good?",
    followUp: "List the clues on the board. Then ask the gossips which of them were true.",
    answers: [
      "“They were too quiet”, or “too eager”. Point out that the room has just offered both.",
      "“They defended themselves too hard.” Ask what an innocent person should have done.",
    ],
    reading: {
      higher: "Tables found something to go on, so ask whether it was a record or a manner.",
      lower: "Suspicion fell on the wrong people, so ask the gossips how they turned it aside.",
      level: "The clues told the tables about as much as no clues.",
    },
    point:
      "People read lies from manner little better than by chance. Go by what someone did and what they stood to gain, and ask what would prove you wrong.",
    caveat: "Only rounds with Slander in the pile count, since only then is a pick a catch.",
  },
  firstWord: {
    question: "Whose word carried: the best informed, or the first?",
    followUp: "Ask who joined a majority while privately suspecting someone else.",
    answers: [
      "“They sounded as if they knew something.” Ask what they could have known.",
      "“I was glad that it wasn’t me.” Ask what objecting would have risked.",
    ],
    reading: {
      higher: "The first name became the one that everyone else had to argue against.",
      lower: "Tables resisted the first name, so ask whether speaking first looked suspicious.",
      level: "The first name had no special pull here, so ask who did settle each round.",
    },
    point:
      "Whoever speaks first can set the choice, as a first offer sets the range. To learn what a group knows, have everyone write down a view before anyone speaks.",
    caveat: "The first hand is itself one of the votes, and may have followed the talk.",
  },
} satisfies Record<string, Teaching>;
