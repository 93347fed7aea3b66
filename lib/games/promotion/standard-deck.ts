// The built-in scenario. A class keeps its own copy, so an edit here changes only later ones.

import { target, you } from "./card";
import type { Cards, Scenario } from "./scenario";

const cards: Cards = {
  ask: {
    title: "Ask",
    story: "“Got a minute?” Nobody can say no to that.",
    family: "force",
    copies: 4,
    effect: { type: "hand-over" },
  },
  assign: {
    title: "Assign",
    story: "The worst job on the list has found an owner.",
    family: "force",
    copies: 4,
    effect: { type: "certain", stakes: [target("power", -1)] },
  },
  blame: {
    title: "Blame",
    story: "The launch flopped, and you know just whose fault it was.",
    family: "force",
    copies: 4,
    effect: { type: "certain", stakes: [you("power", 1), target("power", -1)] },
  },
  broker: {
    title: "Broker",
    story: "You two really ought to meet.",
    family: "approval",
    copies: 4,
    effect: { type: "table-vote", track: "status", byUps: [-1, 0, 1, 2] },
  },
  burden: {
    title: "Burden",
    story: "If you must do the filing, you will not do it alone.",
    family: "force",
    copies: 4,
    effect: { type: "certain", stakes: [you("power", -1), target("power", -1)] },
  },
  challenge: {
    title: "Challenge",
    story: "“Before we go on, I have a concern.”",
    family: "reaction",
    copies: 6,
    effect: { type: "block" },
  },
  claim: {
    title: "Claim",
    story: "It was a team effort, led chiefly by you.",
    family: "advancement",
    copies: 4,
    effect: { type: "certain", stakes: [you("power", 1)] },
  },
  collaborate: {
    title: "Collaborate",
    story: "A big idea, one pair of hands short.",
    family: "partnership",
    copies: 12,
    effect: { type: "open-join", joined: [you("power", 1)] },
  },
  compete: {
    title: "Compete",
    story: "Two pitches, and only one budget.",
    family: "force",
    copies: 4,
    effect: { type: "duel", track: "power" },
  },
  escalate: {
    title: "Escalate",
    story: "You reply, and copy in the director.",
    family: "force",
    copies: 4,
    effect: {
      type: "counterable",
      stands: [you("status", 1), target("status", -1)],
      countered: [you("status", -1), target("status", -1)],
    },
  },
  feedback: {
    title: "Feedback",
    story: "Review season. The big names have notes.",
    family: "approval",
    copies: 4,
    effect: { type: "leaders-vote", track: "power" },
  },
  gossip: {
    title: "Gossip",
    story: "“You did not hear this from me.”",
    family: "force",
    copies: 4,
    effect: {
      type: "partner-join",
      joined: [you("status", 1), target("status", -1)],
      declined: [you("status", -1)],
    },
  },
  humor: {
    title: "Humor",
    story: "It sounded funny in your head.",
    family: "approval",
    copies: 4,
    effect: { type: "table-vote", track: "status", byUps: [-2, -1, 1, 2] },
    performance: "Tell your joke.",
  },
  network: {
    title: "Network",
    story: "A name tag, warm wine and forty strangers.",
    family: "chance",
    copies: 4,
    effect: { type: "die", track: "status", byRoll: [-1, -1, 0, 0, 1, 1] },
  },
  offsite: {
    title: "Offsite",
    story: "The lake house sleeps twelve. Are you on the list?",
    family: "chance",
    copies: 4,
    effect: { type: "die", track: "status", byRoll: [-1, -1, -1, 1, 1, 1] },
  },
  opportunity: {
    title: "Opportunity",
    story: "Two places on the chief’s trip. Who comes along?",
    family: "partnership",
    copies: 4,
    effect: { type: "certain", stakes: [you("power", 1), target("power", 1)] },
  },
  outfit: {
    title: "Outfit",
    story: "Mustard corduroy, on a Monday.",
    family: "approval",
    copies: 4,
    effect: { type: "leaders-vote", track: "status" },
    performance: "Describe what you are wearing.",
  },
  "outside-offer": {
    title: "Outside Offer",
    story: "A rival called, and you made sure it got around.",
    family: "advancement",
    copies: 4,
    effect: { type: "certain", stakes: [you("power", 1), you("status", -1)] },
  },
  presentation: {
    title: "Presentation",
    story: "Ten slides, and the whole board watching.",
    family: "approval",
    copies: 4,
    effect: { type: "table-vote", track: "power", byUps: [-2, -1, 1, 2] },
    performance: "Give your pitch.",
  },
  volunteer: {
    title: "Volunteer",
    story: "Somebody has to book the summer party.",
    family: "advancement",
    copies: 4,
    effect: { type: "certain", stakes: [you("power", -1), you("status", 1)] },
  },
};

export const standardDeck: Scenario = {
  title: "Promotion",
  seats: { min: 4, max: 6, preferred: [5, 6, 4] },
  cards,
};
