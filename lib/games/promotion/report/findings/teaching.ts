// How to teach from each of Promotion's findings.

import type { Teaching } from "@/lib/engine/report/findings/sample";
import type { Words } from "../../card";

export const teachingOfPoints = (words: Words): Teaching => ({
  question: "Which can you take, and which must you be given?",
  followUp: `Find someone who had the ${words.power} and ran short of ${words.status}. What did they try, and who said no?`,
  answers: [
    `“I could get ${words.power} by myself, but for ${words.status} I had to ask.” Ask what they offered in return.`,
    "“It depended on my cards.” Ask whether they tried to trade for the ones that they lacked.",
  ],
  reading: {
    higher: `${words.status} was the one that waited on other people’s yes.`,
    lower: `This class shared out ${words.power} and found ${words.status} elsewhere, so ask who made that deal.`,
    level: "Here players needed each other for both, so ask which was harder to ask for.",
  },
  point: `${words.power} is control of what others want, and can be seized. ${words.status} is their respect, and exists only while they give it. Build it before the day that you need a yes.`,
  caveat: "The cards decide much of where points can come from.",
});

export const TEACHING = {
  style: {
    question: "Which cards did you hold and never play? What held you back?",
    followUp: "Then ask someone who did use force what it cost them on their next vote.",
    answers: [
      "“I didn’t want to make an enemy.” Ask whether the revenge that they feared ever came.",
      "“It felt mean, even in a game.” Ask which fair tactics they avoid at work for that reason.",
      "“I was saving it for the leader.” Ask whether anyone knew, and so was deterred.",
    ],
    reading: {
      higher: "This class preferred a move that needs nobody’s consent to the risk of a public no.",
      lower: "This class would rather risk a vote than make an enemy.",
      level: "The class had no favourite, but most individuals will have had one.",
    },
    point:
      "Everyone has a tactic that they reach for first, and one that they avoid. Notice yours, so that the situation decides and not your comfort.",
    caveat: "A turn allows one card, so a card may have been passed over for a better one.",
  },
  forceOrFavour: {
    question: "Did force or favour pay here? Would it where you work?",
    followUp: "Hear one player of each kind, and then their neighbours: who would hire them?",
    answers: [
      "“Attacking worked until I needed votes.” Ask on which turn they noticed.",
      "“I was nice and got walked over.” Ask what they asked for in return for their help.",
    ],
    reading: {
      higher: "A short game with one prize flatters force: ask what a second game would bring.",
      lower: "An attack sets back one rival, while a favour can win a vote on every turn.",
      level: "Neither route had the edge, so ask what the winners did with their timing.",
    },
    point:
      "People rise both by being feared and by being admired. Fear has to be kept up, and fails as soon as others can combine or leave.",
    caveat: "Players did not choose their hands, and those who fall behind may turn to force.",
  },
  votes: {
    question: "When is it safe to be seen ahead?",
    followUp:
      "Ask a leader when the votes turned, and then ask their voters what they were judging.",
    answers: [
      "“I liked the pitch, but I couldn’t let them win.” Ask what reason they gave aloud.",
      "“Voting for last place cost me nothing.” Ask whether they expected it back.",
    ],
    reading: {
      higher: "Leaders kept their support here, so ask what they had promised, or who feared them.",
      lower: "Support was easiest to get for those who threatened nobody.",
      level: "Place made little difference here, so ask what voters went by.",
    },
    point:
      "People judge your proposal partly by what your success would do to them. Line up support before you pull ahead, and give others a stake in your win.",
    caveat: "Some players may have led because they were already winning votes.",
  },
  attacks: {
    question: "How did you choose a target? Did anyone hold back, to stay out of the lead?",
    followUp: "Ask who attacked a leader, and who waited for someone else to do it.",
    answers: [
      "“Somebody had to stop them.” Ask who gained most from that attack. It is seldom the attacker.",
      "“They hit me first.” Ask whether getting even brought them nearer the goal.",
      "“I stayed second on purpose.” Ask how they planned to finish.",
    ],
    reading: {
      higher: "A visible lead gave rivals something to agree on.",
      lower:
        "Leaders were spared here, so ask whether that was fear, a deal or a grudge elsewhere.",
      level: "Leaders were not singled out, so ask what else made someone a target.",
    },
    point:
      "Stopping a front-runner helps everyone and costs whoever does it. Before you show your strength, know who loses by it and whether they can combine.",
    caveat: "A leader’s share is what they would draw if attackers picked a rival by lot.",
  },
  reciprocity: {
    question: "Did favours come back? Did grudges?",
    followUp: "Ask for a feud, and hear from both sides who started it.",
    answers: [
      "“They backed me, so I owed them.” Ask whether anything had been agreed.",
      "“They started it.” Both will say so. Ask what would have ended it.",
    ],
    reading: {
      higher: "Players kept accounts, though no rule told them to.",
      lower: "Harm was not repaid here, so ask whether voters were buying peace.",
      level: "The last move counted for little here, so ask what counted for more.",
    },
    point:
      "Each move is also a message about how to treat you. Give first where it is cheap, answer harm once, and then offer a way back.",
    caveat: "Allies help each other throughout, which looks the same as repaying a favour.",
  },
  promises: {
    question: "What made a promise believable?",
    followUp: "Ask what someone was offered for breaking their word. Let them volunteer.",
    answers: [
      "“I would need them again.” Ask what changed as the end came near.",
      "“Keeping it would have handed them the game.” Ask whether the other side could have foreseen that.",
    ],
    reading: {
      higher: "Nothing enforced these promises, and most held anyway.",
      lower: "Nothing enforced these promises, and most gave way.",
      level: "Nothing enforced these promises, and one was about as good as a coin toss.",
    },
    point:
      "Before you rely on a promise, ask what keeping it will cost them on the day. Make deals that both sides will still want to keep, and pay in stages.",
    caveat:
      "Tables are compared on whether most were kept. A promise that never came due is left out.",
  },
  afterAPromise: {
    question: "What did a broken promise cost? Could it be mended?",
    followUp: "Ask someone who was let down what they would have needed to hear, or to be given.",
    answers: [
      "“I never dealt with them again.” Ask what that cost the one who refused.",
      "“I would have done the same.” Ask whether a warning beforehand would have mattered.",
    ],
    reading: {
      higher: "A breach went unpunished here, so ask who still needed whom.",
      lower: "The gain from a breach came at once, and the bill came later.",
      level: "Keeping one’s word earned little more here, so ask whether anyone kept track.",
    },
    point:
      "Trust is your credit for the next deal. If you cannot deliver, say so first and offer something that costs you.",
    caveat: "Those two may have been friends or rivals before the promise.",
  },
  alliances: {
    question: "What held an alliance together, when only one of you could win?",
    followUp:
      "Ask the members whether they ever discussed the ending, and an outsider how it looked.",
    answers: [
      "“We had a common enemy.” Ask what happened once that player fell back.",
      "“I did the work and my ally won.” Ask what they could have asked for at the start.",
    ],
    reading: {
      higher: "Members had votes that they could count on.",
      lower: "Membership was no shelter here, so ask whether it united the others.",
      level: "Membership alone counted for little, so ask what allies really did for each other.",
    },
    point:
      "A coalition lasts while each member does better inside it than outside. Agree early on how the gains are shared, and watch for the member who has a better offer.",
    caveat:
      "Players chose their allies, and may have sought out those who were already doing well.",
  },
} satisfies Record<string, Teaching>;
