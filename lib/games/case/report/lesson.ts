import type { Case } from "@/lib/cases/case";
import type { Idea, Lesson } from "@/lib/engine/report/lesson";
import { kindOf, type Kind } from "./account";

const ZONE: Idea = {
  id: "bargaining-zone",
  title: "A deal lies between two walk-away points",
  panels: [
    {
      name: "Alternative",
      meaning: "What you will do if there is no deal.",
      example: "Another buyer, or another job",
    },
    {
      name: "Walk-away point",
      meaning: "The deal that only equals your alternative.",
      example: "Set it before you meet",
    },
    {
      name: "Zone",
      meaning: "The room between your limit and theirs.",
      example: "Neither side can see it",
    },
  ],
  source: "Raiffa, 1982; Fisher and Ury, 1981",
  notes: {
    ask: "Where did your walk-away point come from? Did it move while you bargained?",
    answers: ["From the other offer in my brief.", "From what I had paid, or what seemed fair."],
    point:
      "Only your alternative sets your limit. A better alternative is the surest way to a better deal.",
    caution:
      "The sources are Raiffa, The Art and Science of Negotiation, and Fisher and Ury, Getting to Yes. At work, an alternative is seldom one sure number.",
  },
};

const TRADING: Idea = {
  id: "creating-value",
  title: "Not every issue is a tug of war",
  panels: [
    {
      name: "Divide",
      meaning: "You care equally, and want opposite things.",
      example: "Claim your share",
    },
    { name: "Trade", meaning: "One of you cares much more.", example: "Swap it for what you need" },
    {
      name: "Agree",
      meaning: "You both want the same thing.",
      example: "Ask, or you will miss it",
    },
  ],
  source: "Thompson and Hastie, 1990",
  notes: {
    ask: "Take each issue in turn. Which of the three kinds was it, and when did you know?",
    answers: [
      "I treated them all as the first kind.",
      "I found a trade when they gave something up too easily.",
    ],
    point:
      "Most people begin by assuming that every issue divides. Differences in priorities are what make a deal larger.",
    caution:
      "Thompson and Hastie (1990), Organizational Behavior and Human Decision Processes 47, 98–123, studied students with scored issues like these. At work nobody hands you the points.",
  },
};

const BLOCKING: Idea = {
  id: "winning-and-blocking",
  title: "With many parties, count before you argue",
  panels: [
    {
      name: "Winning coalition",
      meaning: "Enough parties to make a deal.",
      example: "Whom do you need, and in what order?",
    },
    {
      name: "Blocking coalition",
      meaning: "Enough parties to stop one.",
      example: "Who could unite against you?",
    },
  ],
  source: "Lax and Sebenius, 1991",
  notes: {
    ask: "Whom did you talk to first, and why?",
    answers: ["Whoever had a veto.", "Whoever seemed to want what I wanted."],
    point:
      "Each party that you win changes the alternatives of the rest, so the order of your conversations is part of your strategy.",
    caution:
      "The source is Lax and Sebenius, Thinking Coalitionally, in Young's Negotiation Analysis (1991). It argues from cases, and not from experiments.",
  },
};

const ADDED_VALUE: Idea = {
  id: "what-you-add",
  title: "Your power is what the others lose without you",
  panels: [
    {
      name: "What you add",
      meaning: "How much more a group gets with you in it.",
      example: "Its average is the Shapley value",
    },
    {
      name: "What you cost",
      meaning: "The share that you ask for.",
      example: "Ask too much, and be replaced",
    },
  ],
  source: "Shapley, 1953",
  notes: {
    ask: "Who was strongest on paper? Did it feel that way?",
    answers: [
      "The strongest asked for most, and so made an expensive partner.",
      "The weakest had nothing to lose.",
    ],
    point:
      "Size alone gives no power. What counts is whether the others can do without you, and at what cost.",
    caution:
      "Shapley, A Value for n-Person Games (1953), defines one fair split. It does not predict which coalition people will form.",
  },
};

const PREPARE = {
  advice: "Know your alternative",
  detail: "Improve it before you meet, and do not go below it.",
};
const COUNT = {
  advice: "Count the signatures",
  detail: "Who must say yes, and who could stop you?",
};

const LESSONS: Record<Kind, Lesson> = {
  price: {
    task: "Two sides bargained over one number, and each had a limit that the other could not see.",
    ideas: [ZONE],
    takeaways: [
      PREPARE,
      { advice: "Work out theirs", detail: "They often have more room than you think." },
      { advice: "Open with ambition", detail: "Give a reason, and make each concession smaller." },
    ],
  },
  issues: {
    task: "Two sides bargained over a package, and each knew only what it was worth to themselves.",
    ideas: [TRADING],
    takeaways: [
      { advice: "Ask what matters most", detail: "Say what matters to you, too." },
      { advice: "Offer whole packages", detail: "One issue at a time hides the trades." },
      { advice: "Improve the deal", detail: "Once you agree, look for a change that suits both." },
    ],
  },
  parties: {
    task: "Several parties with private interests looked for one package that enough of them would sign.",
    ideas: [BLOCKING, TRADING],
    takeaways: [
      COUNT,
      { advice: "Plan the order", detail: "Start with those who bring others along." },
      { advice: "Be in the room early", detail: "Once they have enough, they stop asking." },
    ],
  },
  coalition: {
    task: "You competed to be in the one coalition that would form, and bargained over how to split its prize.",
    ideas: [ADDED_VALUE],
    takeaways: [
      COUNT,
      {
        advice: "Leave something over",
        detail: "A partner who is squeezed is easy to tempt away.",
      },
      { advice: "Agree a principle", detail: "A fair rule holds a deal that numbers cannot." },
    ],
  },
};

export const lessonFor = (scenario: Case): Lesson => LESSONS[kindOf(scenario)];
