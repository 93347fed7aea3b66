import { dealStyles } from "@/lib/engine/bots/bot";
import { playOut } from "@/lib/engine/bots/playout";
import { seededRandom } from "@/lib/engine/random";
import { seatsUpTo } from "@/lib/engine/seat";
import { deckFor, type Role } from "@/lib/games/office-gossip/cards";
import { officeGossip } from "@/lib/games/office-gossip/game";

/** How many of its games one seat of this style and role wins, when the others play `among`. */
export function wins(style: string, role: Role, among: string, seatCount: number, games: number) {
  const random = seededRandom(seatCount);
  const gossip = role === "gossip" ? 1 : 2;
  const hands = seatsUpTo(seatCount).map((seat) =>
    deckFor(seat === gossip ? "gossip" : "manager", seatCount),
  );
  const game: typeof officeGossip = {
    ...officeGossip,
    begin: (step) => step.emit({ type: "roles-dealt", gossip, hands }),
  };
  const options = game.options.parse({});
  return seatsUpTo(games).filter((number) => {
    const styles = [style, ...dealStyles(game, among, seatCount - 1, random)];
    return playOut(game, { number, options, styles, random }).state.outcome?.winners.includes(1);
  }).length;
}
