import type { Lesson } from "@/lib/engine/report/lesson";

export const lesson: Lesson = {
  task: "Albion and Beacon raced for points. Their accountants scored by cooking the books, unless a secret auditor checked that round.",
  ideas: [
    {
      id: "normal-cheating",
      title: "Cheating becomes normal in three ways",
      panels: [
        {
          name: "Routine",
          meaning: "It worked, so nobody decides again.",
          example: "“Same as last time”",
        },
        { name: "Excuses", meaning: "A story makes it feel right.", example: "“Our rivals do it”" },
        {
          name: "Example",
          meaning: "Newcomers learn what is expected.",
          example: "“Be a team player”",
        },
      ],
      source: "Ashforth and Anand, 2003",
      notes: {
        ask: "What did you tell yourself the first time that you cooked the books? And the second time?",
        answers: [
          "The other company was ahead, so we had no choice.",
          "I did it for the team.",
          "It is only a game, and the rules allow it.",
        ],
        point:
          "Nobody had to be a bad person. The reasons heard in this room are those that are heard in real firms.",
        caution:
          "Ashforth and Anand (2003), Research in Organizational Behavior 25, 1–52, call the three institutionalization, rationalization and socialization. The game rewards cooking, so it says nothing of anyone’s honesty.",
      },
    },
    {
      id: "weak-oversight",
      title: "Weak oversight can change the question we ask",
      panels: [
        {
          name: "Is it right?",
          meaning: "With no checks, more people see a moral choice.",
          example: "In the game: refusing to cook",
        },
        {
          name: "Will it pay?",
          meaning: "With weak checks, more people see a bet.",
          example: "In the game: dodging the auditor",
        },
      ],
      source: "Tenbrunsel and Messick, 1999",
      notes: {
        ask: "Did your company ever discuss whether to cook, or only when? Auditors: how did your colleagues treat you?",
        answers: [
          "We only talked about who the auditor was.",
          "I kept quiet, because they would have benched me.",
        ],
        point:
          "Once people are working out the odds, only strong checks hold them back. A check that they can vote away is a weak one.",
        caution:
          "Tenbrunsel and Messick (1999), Administrative Science Quarterly 44, 684–707, is a set of experiments on keeping an agreement. One class’s game does not test it.",
      },
    },
  ],
  takeaways: [
    { advice: "Look at what you reward", detail: "A target can ask for what no boss would." },
    { advice: "Listen for excuses", detail: "“Everyone does it” is an early warning." },
    { advice: "Protect those who check", detail: "The checked must not choose the checker." },
  ],
};
