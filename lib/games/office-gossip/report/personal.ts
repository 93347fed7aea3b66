import { sumBy } from "es-toolkit";
import {
  againstTable,
  habit,
  runningTotal,
  type PlayerReport,
  type Sitting,
  type ObjectiveMeasures,
} from "@/lib/engine/report/player-report";
import { counted } from "@/lib/engine/phrase";
import type { By, Seat } from "@/lib/engine/seat";
import { isBrownie } from "../cards";
import { pointingAt, targetOf } from "../pointers";
import { allSeats, playerAt, type PlayerStatus } from "../state";
import {
  accountOf,
  accusersOf,
  lastMoveOf,
  whisperedRounds,
  type Picked,
  type Played,
  type Table,
} from "./account";

const STANDINGS: Record<PlayerStatus, string> = {
  candidate: "was never the scapegoat",
  safe: "ended safe",
  demoted: "was demoted",
};

/** The hands that ended a round where this seat's was, and got there after it. */
function followersOf({ pointers }: Played, seat: Seat): number {
  const target = targetOf(pointers, seat);
  return target === null ? 0 : pointingAt(pointers, target).toReversed().indexOf(seat);
}

export function objectiveMeasures(record: Table): ObjectiveMeasures {
  const { state } = record;
  const { rounds } = accountOf(record);
  const followers = allSeats(state).map((seat) =>
    sumBy(rounds, (round) => followersOf(round, seat)),
  );
  return {
    influence: { name: "followers in pointing", values: followers },
    respect: { name: "Brownie Points", values: state.players.map(({ points }) => points) },
  };
}

interface Hand {
  seat: Seat;
  by: By;
  at: Seat;
  round: Picked;
}

/** Each hand that was still up when a scapegoat was picked. */
function handsIn(rounds: Picked[]): Hand[] {
  return rounds.flatMap((round) =>
    round.pointers.flatMap(({ seat, at }) => {
      const move = lastMoveOf(round, seat);
      return move ? [{ seat, at, by: move.by, round }] : [];
    }),
  );
}

export function playerReport(record: Table, { seat }: Sitting): PlayerReport {
  const { state } = record;
  const { rounds, picks } = accountOf(record);
  const isGossip = state.gossip === seat;
  const { standing, points } = playerAt(state, seat);
  const hands = handsIn(picks);
  const whispers = whisperedRounds(record).flatMap((round) => round.whispers);
  const soFar = (count: (round: Played, seat: Seat) => number): number[][] =>
    allSeats(state).map((each) => runningTotal(rounds.map((round) => count(round, each))));

  const first = habit(
    "Pointed first",
    seat,
    hands,
    (hand) => pointingAt(hand.round.pointers, hand.at)[0] === hand.seat,
  );
  const whisper = isGossip
    ? habit("Whispered Slander", seat, whispers, ({ card }) => card === "slander")
    : habit("Whispered Brownie Points", seat, whispers, ({ card }) => isBrownie(card));
  const fate =
    standing === "candidate" && picks.some(({ scapegoat }) => scapegoat.seat === seat)
      ? "was picked as the scapegoat"
      : STANDINGS[standing];
  return {
    standing: `Your seat was ${isGossip ? "the gossip" : "a manager"}, and ${fate}${points > 0 ? `, with ${counted(points, "point")}` : ""}.`,
    panels: [
      againstTable(
        "Times pointed at, so far",
        seat,
        soFar((round, each) => accusersOf(round, each).length),
      ),
      againstTable("Followers in pointing, so far", seat, soFar(followersOf)),
    ],
    style:
      first.own.of === 0
        ? "You had no hand up at the end of a round."
        : `You ended ${counted(first.own.of, "round")} with your hand up. In ${first.own.count}, nobody was pointing that way before you.`,
    habits: [
      first,
      habit(
        "Pointed at the scapegoat",
        seat,
        hands,
        ({ at, round }) => at === round.scapegoat.seat,
      ),
      habit("Asked for the pile", seat, hands, (hand) => hand.at === hand.seat),
      // Only the gossip holds Slander, so the others have nothing to compare.
      isGossip ? { ...whisper, others: { count: 0, of: 0 } } : whisper,
    ],
    prompts: [
      isGossip
        ? "What did you do to seem harmless? Who came nearest to seeing through it?"
        : "What did you take for evidence of who the gossip was? How good was it?",
      "When did you follow another’s hand against your own hunch? What made that easier than speaking up?",
      "Whose word carried at your table, and what had they done to earn that?",
    ],
  };
}
