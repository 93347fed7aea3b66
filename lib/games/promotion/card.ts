// What a card is. Its rule, its face and the bots' judgement of it all read the same `effect`.

import type { CardDefinition } from "./scenario";

export type Track = "power" | "status";

export const TRACKS: readonly Track[] = ["power", "status"];

/** What a deck calls the two tracks. */
export type Words = Record<Track, string>;

export const STANDARD_WORDS: Words = { power: "Power", status: "Status" };

/** For a sentence about life outside the game, where the standard words lose their capitals. */
export function asIdeas({ power, status }: Words): Words {
  return {
    power: power === STANDARD_WORDS.power ? "power" : power,
    status: status === STANDARD_WORDS.status ? "status" : status,
  };
}

export type Effect = CardDefinition["effect"];
export type Stake = Extract<Effect, { type: "certain" }>["stakes"][number];
export type Family = CardDefinition["family"];

export const you = (track: Track, amount: number): Stake => ({ who: "you", track, amount });
export const target = (track: Track, amount: number): Stake => ({ who: "target", track, amount });

export function needsTarget({ effect }: CardDefinition): boolean {
  switch (effect.type) {
    case "certain":
      return effect.stakes.some((stake) => stake.who === "target");
    case "duel":
    case "partner-join":
    case "counterable":
    case "hand-over":
      return true;
    default:
      return false;
  }
}

export const isVotedOn = ({ effect }: CardDefinition): boolean =>
  effect.type === "table-vote" || effect.type === "leaders-vote";
