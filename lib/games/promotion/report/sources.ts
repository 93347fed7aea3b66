import type { Change } from "../events";
import type { Play } from "../state";
import { accountOf, type Table } from "./account";
import type { Cards } from "../scenario";

export const SOURCES = ["own", "votes", "partner", "dice", "attacks"] as const;
export type Source = (typeof SOURCES)[number];

export const SOURCE_NAMES: Record<Source, string> = {
  own: "Own card",
  votes: "Others’ votes",
  partner: "A partner",
  dice: "Dice",
  attacks: "Others’ attacks",
};

export type SourcedChange = Play["changes"][number] & {
  source: Source;
  turn: number;
  event: number;
  at: number | null;
};

export function sourcedChanges(record: Table): SourcedChange[] {
  const { slots, standings } = accountOf(record);
  return slots.flatMap(({ turn, play, at }) =>
    typeof play === "string"
      ? []
      : play.changes.map((change) => ({
          ...change,
          source: sourceOf(change, play, record.state.cards),
          turn,
          at,
          event: standings[turn]?.event ?? 0,
        })),
  );
}

/** A point that rested on another player's yes. */
export const isGiven = (source: Source): boolean => source === "votes" || source === "partner";

export function sourceOf({ seat, amount }: Change, play: Play, cards: Cards): Source {
  const { actor, card, countered } = play;
  if (amount < 0 && (seat !== actor || countered)) return "attacks";
  switch (cards[card].effect.type) {
    case "table-vote":
    case "leaders-vote":
      return "votes";
    case "die":
    case "duel":
      return "dice";
    case "open-join":
    case "partner-join":
      return "partner";
    default:
      return seat === actor ? "own" : "partner";
  }
}
