// What a card is. Its rule, its face and the bots' judgement of it all read the same `effect`.

export type Track = "power" | "status";

export const TRACKS: readonly Track[] = ["power", "status"];
export const TRACK_NAMES: Record<Track, string> = { power: "Power", status: "Status" };

export interface Stake {
  who: "you" | "target";
  track: Track;
  amount: number;
}

export type Effect =
  | { type: "certain"; stakes: Stake[] }
  /** Everyone else votes. `byUps` is the player's change at 0, 1, 2, and 3 or more Up votes. */
  | { type: "table-vote"; track: Track; byUps: [number, number, number, number] }
  /** Those with the most of `track` vote; their majority moves it by 1. */
  | { type: "leaders-vote"; track: Track }
  | { type: "die"; track: Track; byRoll: [number, number, number, number, number, number] }
  /** The player and the target each roll; the higher gains 1 and the lower loses 1. */
  | { type: "duel"; track: Track }
  /** Anyone may offer to join. */
  | { type: "open-join"; joined: Stake[] }
  /** One named partner is asked to join. */
  | { type: "partner-join"; joined: Stake[]; declined: Stake[] }
  /** The target may answer with the same card. */
  | { type: "counterable"; stands: Stake[]; countered: Stake[] }
  | { type: "hand-over" }
  | { type: "block" };

/** What kind of move a card is, for the debrief. These labels are model-labelled. */
export type Family = "force" | "partnership" | "approval" | "advancement" | "chance" | "reaction";

export interface CardDefinition {
  title: string;
  story: string;
  family: Family;
  copies: number;
  effect: Effect;
  /** What its player is asked to do before the vote, where the instructor turns that on. */
  performance?: string;
}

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
