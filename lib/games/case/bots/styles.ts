/** All that sets one style of bot apart from another. */
export interface Style {
  /** Its first demand, as a share of the way from no deal to the most that it could hope for. */
  opening: number;
  /** Above 1 it holds out and concedes late. Below 1 it concedes early. */
  firmness: number;
  /** The share of that way which it keeps to the end, unless the last call comes. */
  margin: number;
  /** Whether it works out what the others care about, and gives way there first. */
  trades: boolean;
}

export const STYLES = {
  hard: { opening: 0.95, firmness: 2.5, margin: 0.04, trades: false },
  soft: { opening: 0.65, firmness: 0.7, margin: 0, trades: false },
  trading: { opening: 0.9, firmness: 1.1, margin: 0, trades: true },
} satisfies Record<string, Style>;

/** How many offers of its own a bot takes to come down to its margin. */
export const OFFERS_TO_CONCEDE = 7;

/** After this many of its own it walks away. A large table needs the rest to find a deal that passes. */
export const OFFERS_TO_GIVE_UP = 14;

/** The least that it will take, once it has made so many offers. */
export function demandOf(style: Style, noDeal: number, best: number, offersMade: number): number {
  const conceded = Math.min(1, offersMade / OFFERS_TO_CONCEDE) ** style.firmness;
  const share = style.opening + (style.margin - style.opening) * conceded;
  return noDeal + Math.max(0, best - noDeal) * share;
}
