import type { Lesson } from "@/lib/engine/report/lesson";

export const lesson: Lesson = {
  task: "One of you was the gossip, secretly playing Slander. Each round, the managers pointed at a scapegoat and hoped it was the gossip.",
  ideas: [
    {
      id: "spotting-lies",
      title: "We spot lies little better than a coin does",
      panels: [
        {
          name: "Manner",
          meaning: "Judging by manner, people are right 54% of the time.",
          example: "In the game: who seemed nervous",
        },
        {
          name: "Evidence",
          meaning: "A lie shows when a claim meets the facts.",
          example: "In the game: the pile’s cards",
        },
      ],
      source: "Bond and DePaulo, 2006",
      notes: {
        ask: "What made you sure of someone? Then ask the gossips what they did to look innocent.",
        answers: [
          "They were too quiet, or they talked too much.",
          "Two people claimed the same card, and the pile had only one.",
        ],
        point:
          "Opposite manners were both read as guilt. Only a claim that could be checked told anyone anything.",
        caution:
          "Bond and DePaulo (2006), Personality and Social Psychology Review 10, 214–234, pooled 206 studies, mostly of strangers with no facts to check. Guessing would score 50%.",
      },
    },
    {
      id: "cascades",
      title: "A group can agree without knowing anything",
      panels: [
        {
          name: "Pooling",
          meaning: "Each says what they know. The group learns.",
          example: "In the game: comparing cards played",
        },
        {
          name: "Following",
          meaning: "Each copies those before. One guess becomes everyone’s.",
          example: "In the game: joining the first accuser",
        },
      ],
      source: "Bikhchandani, Hirshleifer and Welch, 1992",
      notes: {
        ask: "Who pointed at someone whom they did not really suspect? What kept you from saying so?",
        answers: [
          "The others seemed to know something.",
          "If I had disagreed, I would have been next.",
        ],
        point:
          "Following can be sensible for each person and still leave the group ignorant, because a follower adds nothing to what it knows.",
        caution:
          "Bikhchandani, Hirshleifer and Welch (1992), Journal of Political Economy 100, 992–1026, is a model, which calls this an informational cascade. Players who point alike may also have seen the same evidence.",
      },
    },
  ],
  takeaways: [
    { advice: "Ask “How do you know?”", detail: "Check the claim, not the manner." },
    { advice: "Collect views separately", detail: "Do it before the loudest person speaks." },
    { advice: "Be slow to blame", detail: "A wrong guess costs you a colleague’s trust." },
  ],
};
