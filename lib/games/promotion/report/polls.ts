import { whose } from "@/lib/engine/phrase";
import type { TableRecord } from "@/lib/engine/report";
import type { Viewer } from "@/lib/engine/seat";
import type { Poll } from "@/lib/engine/ties";
import type { Promotion } from "../types";
import { tallyView } from "../view";
import { titleOf } from "../wording";

export function polls({ events, state }: TableRecord<Promotion>, viewer: Viewer): Poll[] {
  const found: Poll[] = [];
  let turn = 0;
  let about = "";
  for (const { event } of events) {
    if (event.type === "turn-began") turn++;
    else if (event.type === "card-played") about = `${whose(event.seat)} ${titleOf(event.card)}`;
    else if (event.type === "ballots-shown" && event.voters.length > 0) {
      const { up, down, ballots } = tallyView(state, event.ballots, viewer);
      found.push({
        turn,
        about,
        voters: event.voters,
        cast: up + down,
        ballots: ballots?.map(({ seat, vote }) => ({ voter: seat, choice: vote })) ?? null,
        result: `${up} Up, ${down} Down`,
      });
    }
  }
  if (state.question?.kind === "vote") {
    const { asked, answers } = state.question;
    found.push({ turn, about, voters: asked, cast: answers.length, ballots: null, result: null });
  }
  return found;
}
