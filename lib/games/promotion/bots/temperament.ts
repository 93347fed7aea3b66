import type { Leaning } from "@/lib/engine/alliances/bots";

/** All that sets one style of bot apart from another. */
export interface Temperament {
  /** How it feels about a stranger, from −1 to 1. */
  warmth: number;
  /** How far one favour moves that feeling. */
  gratitude: number;
  /** How far one injury moves it. */
  resentment: number;
  /** The chance that it looks for a trade on its turn. */
  sociability: number;
  leaning: Leaning;
}

export const TEMPERAMENTS = {
  cooperative: {
    warmth: 0.6,
    gratitude: 0.15,
    resentment: 0.15,
    sociability: 0.4,
    leaning: { keenness: 0.6, secrecy: 0.1 },
  },
  cutthroat: {
    warmth: -0.45,
    gratitude: 0.12,
    resentment: 0.1,
    sociability: 0.15,
    leaning: { keenness: 0.35, secrecy: 0.6 },
  },
  reciprocating: {
    warmth: 0.1,
    gratitude: 0.35,
    resentment: 0.45,
    sociability: 0.3,
    leaning: { keenness: 0.45, secrecy: 0.2 },
  },
} satisfies Record<string, Temperament>;
