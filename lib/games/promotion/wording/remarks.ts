// What bots say. The log holds the point that was made, and the words are found here.

import type { Phrase } from "@/lib/engine/phrase";
import type { Track } from "../card";
import type { Card } from "../deck";
import type { Cards } from "../scenario";

export type Voice = "warm" | "blunt" | "fair";

/** These are stored: a point, once released, must keep its words. */
type Point = keyof typeof WORDS;

export interface Remark extends Said {
  voice: Voice;
}

export interface Said {
  point: Point;
  /** A card that was played, or a track, for the points that name one. */
  card?: Card;
  track?: Track;
}

/** CARD and TRACK stand for what the remark names. "You" is whoever it is said to. */
// prettier-ignore
const WORDS = {
  // Why an offer is declined.
  "near-goal": {
    warm: "Sorry, you’re too near the goal for me to help.",
    blunt: "And help you win? No.",
    fair: "You’re nearly there. I can’t help you now.",
  },
  hiding: {
    warm: "I’d feel better if I could see how you stand.",
    blunt: "You’re hiding your counts. I assume the worst.",
    fair: "Show your counts first, as I do.",
  },
  ahead: {
    warm: "You’re in the lead already. Ask me when you’re not.",
    blunt: "Not while you’re ahead.",
    fair: "You’re ahead of me, so it would take more than that.",
  },
  "broke-word": {
    warm: "I’d like to believe you, but you’ve broken a promise.",
    blunt: "We all saw what your word is worth.",
    fair: "You broke a promise, so a new one counts for less.",
  },
  attacked: {
    warm: "Not so soon after your CARD. That stung.",
    blunt: "After that CARD? You have some nerve.",
    fair: "You aimed CARD at me. This is my answer.",
  },
  "voted-down": {
    warm: "You voted Down on my CARD, so I need more than that.",
    blunt: "You voted me down, and now you want a favour?",
    fair: "You didn’t back my CARD. Why would I oblige you?",
  },
  "just-dealt": {
    warm: "We’ve only just made a deal. Try me next turn.",
    blunt: "One deal a turn. Don’t push it.",
    fair: "We’ve dealt once this turn. Let’s see how that goes.",
  },
  "on-credit": {
    warm: "A promise is kind, but for that I’d need a card too.",
    blunt: "That, for a promise? Bring a card.",
    fair: "You’d be paid now, and I only later. Add a card.",
  },
  unreadable: {
    warm: "I can’t read free words. Would you pick a promise from the list?",
    blunt: "Free words mean nothing to a bot. Pick from the list.",
    fair: "I can’t read free words, so I can’t deal in them.",
  },
  "nothing-offered": {
    warm: "I’d love to, but I need something in return.",
    blunt: "And what’s in it for me?",
    fair: "Something for something. What do you offer?",
  },
  "too-many": {
    warm: "That’s more cards than I’d get back, I’m afraid.",
    blunt: "I can count. You get more cards than I do.",
    fair: "More cards for you than for me? Even it up.",
  },
  "hand-full": {
    warm: "Kind of you, but that would overfill a hand.",
    blunt: "There’s no room for that many cards.",
    fair: "That would break the limit on a hand.",
  },
  "other-card": {
    warm: "Not that swap, sorry. Try me with other cards.",
    blunt: "Held or not, you don’t get that for this. Bid higher.",
    fair: "Whether I hold it or not, that swap isn’t for me. Try another.",
  },
  "other-promise": {
    warm: "That’s a lot to promise. Could you offer something else?",
    blunt: "My word costs more than that.",
    fair: "I keep my word, so I don’t give it for so little.",
  },
  "standing-in": {
    warm: "I’m only standing in, so I can’t agree to a deal.",
    blunt: "I’m only standing in. No deals.",
    fair: "I’m standing in, and can’t give someone else’s word.",
  },
  // With an offer, or a yes.
  swap: {
    warm: "Shall we swap? It might suit us both.",
    blunt: "Take it or leave it.",
    fair: "One for one. Is that fair?",
  },
  gift: {
    warm: "This is for you, with no strings.",
    blunt: "Take it. Remember who gave it.",
    fair: "A gift. I trust you’ll do the same for me.",
  },
  pact: {
    warm: "We’d both do better looking out for each other.",
    blunt: "You need friends. I’m offering.",
    fair: "My word for yours.",
  },
  "wants-vote": {
    warm: "I could really use your vote on this CARD.",
    blunt: "I want your vote. Here’s what I pay.",
    fair: "Back my CARD, and I’ll owe you one.",
  },
  counter: {
    warm: "Not quite, but would this work for you?",
    blunt: "No. Here’s my price.",
    fair: "Make it this, and we’re even.",
  },
  agreed: {
    warm: "Gladly. It’s a deal.",
    blunt: "Fine. Done.",
    fair: "That’s fair. Agreed.",
  },
  "thanks-gift": {
    warm: "That’s kind of you. Thank you!",
    blunt: "I’ll take it. I promise nothing.",
    fair: "Thank you. I remember a favour.",
  },
  // For the whole table to hear.
  "threat-attack": {
    warm: "That CARD hurt. Keep it up and you’ll lose a friend.",
    blunt: "You’ll regret that CARD.",
    fair: "CARD, on me? I repay what I get.",
  },
  "threat-block": {
    warm: "I needed that CARD. Please don’t make a habit of it.",
    blunt: "Block my CARD, would you? Watch your back.",
    fair: "You blocked my CARD. I’ll remember it when you need me.",
  },
  "threat-breach": {
    warm: "You promised. It will be hard to trust you now.",
    blunt: "A broken promise. That will cost you.",
    fair: "You broke your word to me. Don’t count on mine.",
  },
  "threat-leader": {
    warm: "One TRACK to go! Sorry, but I can’t vote you over the line.",
    blunt: "One TRACK short. You won’t get it from me.",
    fair: "You need one more TRACK, and everyone here should know it.",
  },
  "thanks-help": {
    warm: "Thank you for backing my CARD!",
    blunt: "You backed my CARD. Wise.",
    fair: "You backed my CARD. I won’t forget it.",
  },
  "thanks-named": {
    warm: "How kind to think of me for that CARD!",
    blunt: "I’ll take that CARD. Good choice.",
    fair: "Thanks for the CARD. I owe you one.",
  },
  "thanks-word": {
    warm: "You kept your promise. Thank you!",
    blunt: "You kept your word. Noted.",
    fair: "You kept your word, and that counts with me.",
  },
} satisfies Record<string, Record<Voice, string>>;

export function remarkPhrase({ point, voice, card, track }: Remark, cards: Cards): Phrase {
  return WORDS[point][voice].replace(/CARD|TRACK/g, (blank) =>
    blank === "CARD" ? (card ? cards[card].title : "") : track ? cards.words[track] : "",
  );
}
