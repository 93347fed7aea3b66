import type { Leaning } from "@/lib/engine/alliances/bots";
import type { Voice } from "../wording/remarks";

/** All that sets one style of bot apart from another. */
export interface Temperament {
  voice: Voice;
  /** How it feels about a stranger, from −1 to 1. */
  warmth: number;
  /** How far one favour moves that feeling. */
  gratitude: number;
  /** How far one injury moves it. */
  resentment: number;
  /** The chance that it looks for a trade or a deal on its turn. */
  sociability: number;
  /** The share of its offers that are exchanges of promises. */
  dealing: number;
  /** How far its word binds it, from 0 to 1. */
  honour: number;
  /** How far it favours an ally, from 0 to 1. */
  loyalty: number;
  /** It owes no honour to a seat that breaks promises, and no loyalty to an ally who harms it. */
  titForTat: boolean;
  leaning: Leaning;
}

export const TEMPERAMENTS = {
  cooperative: {
    voice: "warm",
    warmth: 0.6,
    gratitude: 0.15,
    resentment: 0.15,
    sociability: 0.45,
    dealing: 0.3,
    honour: 1,
    loyalty: 1,
    titForTat: false,
    leaning: { keenness: 0.6, secrecy: 0.1 },
  },
  cutthroat: {
    voice: "blunt",
    warmth: -0.45,
    gratitude: 0.12,
    resentment: 0.1,
    sociability: 0.4,
    dealing: 0.8,
    honour: 0,
    loyalty: 0.25,
    titForTat: false,
    leaning: { keenness: 0.35, secrecy: 0.6 },
  },
  reciprocating: {
    voice: "fair",
    warmth: 0.1,
    gratitude: 0.35,
    resentment: 0.45,
    sociability: 0.35,
    dealing: 0.3,
    honour: 1,
    loyalty: 1,
    titForTat: true,
    leaning: { keenness: 0.45, secrecy: 0.2 },
  },
} satisfies Record<string, Temperament>;
