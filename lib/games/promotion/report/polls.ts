import type { Viewer } from "@/lib/engine/seat";
import { namedAt } from "@/lib/engine/report/named-at";
import type { Poll } from "@/lib/engine/report/relationships";
import { currentPlay } from "../state";
import { tallyView } from "../view";
import { playOf } from "../wording/wording";
import { accountOf, type Table } from "./account";

export function polls(record: Table, viewer: Viewer): Poll[] {
  const { state } = record;
  const shown = accountOf(record)
    .votes.filter(({ voters }) => voters.length > 0)
    .map(({ play, played, voters, when, ...vote }): Poll => {
      const { up, down, ballots } = tallyView(state, vote.ballots, viewer);
      return {
        turn: when.turn,
        about: namedAt(record, playOf(play, state.cards), played),
        voters,
        cast: up + down,
        ballots: ballots?.map(({ seat, vote }) => ({ voter: seat, choice: vote })) ?? null,
        result: `${up} Up, ${down} Down`,
      };
    });
  if (state.question?.kind !== "vote") return shown;
  const { asked: voters, answers } = state.question;
  const about = playOf(currentPlay(state), state.cards);
  return [
    ...shown,
    { turn: state.turn, about, voters, cast: answers.length, ballots: null, result: null },
  ];
}
