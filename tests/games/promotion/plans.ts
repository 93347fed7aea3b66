// What Promotion's bots would do at a test table.

import { seededRandom } from "@/lib/engine/random";
import type { Seat } from "@/lib/engine/seat";
import type { Card } from "@/lib/games/promotion/deck";
import type { Notice } from "@/lib/games/promotion/notice";
import type { Table } from "./table";
import { promotion } from "./standard";

export const STYLES = Object.keys(promotion.bots);
const SEEDS = Array.from({ length: 20 }, (_, index) => index);

/** What a bot in this seat would plan, once for each seed. */
export function plans(
  table: Table,
  seat: Seat,
  style: string,
  history: Notice[] = [],
  allies: Seat[] = [],
) {
  const seen = { seat, view: table.view(seat), prompts: table.prompts(seat), history, allies };
  return SEEDS.map((seed) =>
    promotion.bots[style]!.plan({ ...seen, standIn: false, random: seededRandom(seed) }),
  );
}

/** The different answers or acts among those plans, in short. */
export function moves(...args: Parameters<typeof plans>): string[] {
  const short = plans(...args).map((plan) => {
    if (!plan) return "nothing";
    const move = plan.move.type === "act" ? plan.move.act : plan.move.choice;
    return Object.values(move).filter(Boolean).join(" ");
  });
  return [...new Set(short)].sort();
}

export const plays = (...args: Parameters<typeof plans>) =>
  moves(...args).filter((move) => !move.startsWith("offer"));

export const played = (actor: Seat, card: Card, target: Seat | null = null): Notice => ({
  type: "played",
  play: { actor, card, target, partner: null },
});
