import { dealStyles } from "@/lib/engine/bots/bot";
import { playOut } from "@/lib/engine/bots/playout";
import { seededRandom } from "@/lib/engine/random";
import { seatsUpTo } from "@/lib/engine/seat";
import { officeGossip } from "@/lib/games/office-gossip/game";
import { targetOf } from "@/lib/games/office-gossip/pointers";
import { accountOf } from "@/lib/games/office-gossip/report/account";

const ACCUSER = 1;

/** As a student might, it accuses somebody at once in every round, and keeps its hand there. */
const accuser: (typeof officeGossip.bots)[string] = {
  plan(situation) {
    const { view, prompts, random } = situation;
    const [prompt] = prompts;
    const round = view.rounds.at(-1);
    if (prompt?.kind !== "point" || !round) return officeGossip.bots.sleuth!.plan(situation);
    if (targetOf(round.pointers, ACCUSER) !== null) return null;
    const at = random.pick(round.candidates.filter((seat) => seat !== ACCUSER));
    return {
      move: { type: "answer", prompt: prompt.id, choice: { type: "point", at } },
      thinkMs: 1000,
    };
  },
};

/** Shares of the rounds that it opened among mixed bots, while it could itself be picked. */
export function firstAccusations(seatCount: number, games: number) {
  const random = seededRandom(seatCount);
  const game = { ...officeGossip, bots: { ...officeGossip.bots, accuser } };
  const options = game.options.parse({});
  const played = seatsUpTo(games)
    .flatMap((number) => {
      const styles = ["accuser", ...dealStyles(officeGossip, "mixed", seatCount - 1, random)];
      return accountOf(playOut(game, { number, options, styles, random })).picks;
    })
    .filter(({ candidates, moves }) => candidates.includes(ACCUSER) && moves.length > 0);
  const shares = (rounds: typeof played) => {
    const mean = (of: (round: (typeof played)[number]) => number | boolean) =>
      rounds.reduce((sum, round) => sum + Number(of(round)), 0) / rounds.length;
    return {
      chance: mean(({ candidates }) => 1 / candidates.length),
      backfired: mean(({ scapegoat }) => scapegoat.seat === ACCUSER),
      followed: mean(({ scapegoat, moves }) => scapegoat.seat === moves[0]!.at),
    };
  };
  return { firstRound: shares(played.filter(({ number }) => number === 1)), all: shares(played) };
}
