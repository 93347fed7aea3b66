// How to teach from each of Cook the Books' findings.

import type { Teaching } from "@/lib/engine/report/findings/sample";

export const TEACHING = {
  cooking: {
    question: "What made cheating feel normal?",
    followUp: "Ask for the words that people used at the table. Did anyone call it fraud?",
    answers: [
      "“It was the only way to score.” Agree, and ask who sets such targets at work.",
      "“The other company was doing it.” Ask how they knew, the first time.",
      "“I did it for the team.” Ask why that feels better than doing it for oneself.",
    ],
    point:
      "Ordinary people do what is rewarded, and find the reasons afterwards. To change conduct, look at what the scoreboard pays for before you look for bad characters.",
    caveat:
      "The rules reward cooking, so it says nothing of anyone’s honesty. Later rounds come from fewer tables.",
  },
  pressure: {
    question: "Which weighed more: the rival’s lead, or the auditor’s warning?",
    followUp: "Ask a company that was caught what its members said to each other next.",
    answers: [
      "“We were behind, so we had nothing to lose.” Ask what they would have done in the lead.",
      "“We waited until the auditor was benched.” Ask whether that is reform.",
    ],
    reading: {
      lower: "A catch was followed by more cooking, as if there were ground to make up.",
      higher: "A catch was followed by caution, so ask whether the aim changed or only the timing.",
      level: "Cooking went on much as before.",
    },
    point:
      "People take risks to avoid a loss that they would refuse for a gain. While the target stays the same, a penalty mostly teaches them not to be seen.",
    caveat: "Only companies that cook get caught, so this cannot show what a catch changed.",
  },
  audits: {
    question: "What did oversight change, and what did it cost an auditor to be wrong?",
    followUp: "Ask an auditor about a round in which they suspected something and kept quiet.",
    answers: [
      "“Auditing would have given me away.” Ask who at work faces that choice.",
      "“I waited until I was sure.” Ask what the company got away with meanwhile.",
    ],
    point:
      "A check deters only if it cannot be predicted and the checker can afford to make it. An audit that finds nothing may be one that is working.",
    caveat:
      "Tables are compared on whether most audits caught someone. The more that companies cook, the easier that is.",
  },
  bench: {
    question: "How did you look for the auditor, and how did auditors hide?",
    followUp: "Ask someone who was benched by mistake what they had done to draw suspicion.",
    answers: [
      "“They were the one who urged caution.” Ask who will urge it next time.",
      "“I talked up cooking, to blend in.” Ask what that did to everyone else’s sense of normal.",
    ],
    reading: {
      higher: "Accountants were good at finding the person who stood in their way.",
      lower: "Suspicion mostly fell on loyal colleagues.",
      level: "The hunt did no better than a blind vote, and it still cost people their turns.",
    },
    point:
      "A group with something to hide goes after the person who might tell, and not after the problem. Oversight needs protection from those whom it oversees.",
    caveat: "Chance is a low bar here: anyone who votes within their own company beats it.",
  },
} satisfies Record<string, Teaching>;
