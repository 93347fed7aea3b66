import type { Situation as SituationOf } from "@/lib/engine/bots/bot";
import type { OfficeGossip } from "../types";

export type Situation = SituationOf<OfficeGossip>;

/** What sets one style apart from another. Each style plays both roles. */
export interface Temper {
  /** As a manager: how often it bids for a pile that is as likely clean as not. */
  ambition: number;
  /** As the gossip: its odds of Slander, as a multiple of the odds in its hand. */
  malice: number;
  /** As the gossip: how often it volunteers for a pile that it has slandered, to look innocent. */
  bluff: number;
  /** What each accuser after the first counts for, beside its own suspicion of at most 1. */
  conformity: number;
  /** What a volunteer's own hand counts for. */
  trust: number;
  /** Stretches every wait before it points. */
  patience: number;
  /** From 0 to 1: how readily it allies, and how far it spares an ally. */
  loyalty: number;
}
