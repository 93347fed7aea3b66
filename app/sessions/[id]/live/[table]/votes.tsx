import clsx from "clsx";
import { ThumbsDown, ThumbsUp } from "lucide-react";
import type { ReactNode } from "react";
import { PhraseText } from "@/app/_ui/table/seats";
import { SeatMarker } from "@/lib/charts/screen/shapes";
import { Tag } from "@/app/_ui/controls/tag";
import { atSeat, type Seat } from "@/lib/engine/seat";
import type { Poll } from "@/lib/engine/report/relationships";
import { Nothing, Overflow, Panel } from "./panel";

interface VotesProps {
  polls: Poll[];
  /** One per seat, with everyone who has held it. */
  names: string[];
  /** Who held a seat when, unless the page says so already. */
  handovers?: string[];
  playing: boolean;
  awaited: Seat[];
}

/** A row a vote, newest first, and a column a seat. */
export function Votes({ polls, names, handovers = [], playing, awaited }: VotesProps): ReactNode {
  const shown = polls.filter(({ result }) => playing || result !== null);
  const open = shown.find(({ result }) => result === null);
  return (
    <Panel
      title="Votes"
      aside={open && <Tag tone="call">{`${open.cast} of ${open.voters.length} ballots in`}</Tag>}
    >
      {shown.length === 0 ? (
        <Nothing>Nothing has come to a vote yet.</Nothing>
      ) : (
        <Overflow>
          <table className="w-full">
            <thead className="sticky top-0 bg-card">
              <tr>
                <th
                  colSpan={2}
                  scope="col"
                  className="pr-1 text-right align-bottom text-xs font-normal text-soft"
                >
                  Voter
                </th>
                {names.map((name, index) => (
                  <th
                    key={index}
                    scope="col"
                    title={name}
                    className="w-6 min-w-6 align-bottom text-xs font-medium"
                  >
                    <bdi className="mx-auto block max-h-11 rotate-180 truncate [writing-mode:vertical-rl]">
                      {name}
                    </bdi>
                    <SeatMarker seat={index + 1} className="size-3" />
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {shown.toReversed().map((poll) => (
                <Row key={poll.turn} poll={poll} names={names} awaited={awaited} />
              ))}
            </tbody>
          </table>
          {handovers.length > 0 && (
            <p className="border-t pt-1 text-xs text-soft">{handovers.join(" ")}</p>
          )}
        </Overflow>
      )}
    </Panel>
  );
}

type RowProps = { poll: Poll } & Pick<VotesProps, "names" | "awaited">;

function Row({ poll, names, awaited }: RowProps): ReactNode {
  const { turn, about, result } = poll;
  return (
    <tr className={clsx("border-t", result === null && "bg-call/50")}>
      <td className="w-6 text-xs text-soft tabular-nums">{turn}</td>
      <th scope="row" className="min-w-28 py-1 pr-1 text-left font-normal wrap-anywhere">
        <PhraseText phrase={about} />
        <span className="block text-xs text-soft">
          <PhraseText phrase={result ?? "Voting now"} />
        </span>
      </th>
      {names.map((_, index) => (
        <td key={index} className="text-center text-soft">
          <Ballot poll={poll} names={names} seat={index + 1} awaited={awaited} />
        </td>
      ))}
    </tr>
  );
}

function Ballot({ poll, names, awaited, seat }: RowProps & { seat: Seat }): ReactNode {
  const { voters, ballots, result } = poll;
  if (!voters.includes(seat)) return null;
  const choice = ballots?.find(({ voter }) => voter === seat)?.choice;
  if (choice === "up")
    return <ThumbsUp role="img" aria-label="Up" className="inline size-4 fill-good/25 text-good" />;
  if (choice === "down")
    return (
      <ThumbsDown role="img" aria-label="Down" className="inline size-4 fill-bad/25 text-bad" />
    );
  const [label, sign] = choice
    ? [atSeat(names, choice), <SeatMarker key={choice} seat={choice} className="size-3.5" />]
    : ballots
      ? [result === null ? "Not yet" : "No vote", "–"]
      : result !== null
        ? ["Anonymous", "?"]
        : awaited.includes(seat)
          ? ["Not yet", "…"]
          : ["Sealed", "✓"];
  return (
    <span role="img" aria-label={label} title={label}>
      {sign}
    </span>
  );
}
