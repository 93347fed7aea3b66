import clsx from "clsx";
import { Coffee, Minus, Plus, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { SeatName } from "@/app/_ui/table/seats";
import { signed } from "@/lib/engine/phrase";
import { atSeat, type Seat } from "@/lib/engine/seat";
import { TRACKS, type Track } from "@/lib/games/promotion/card";
import { LARGEST_CHANGE, type Score } from "@/lib/games/promotion/paper/sheet";
import type { Paper } from "@/lib/games/promotion/paper/types";
import { TrackName } from "../tracks";
import { amountIn, withPoint, withSeat } from "./draft";
import type { Keeper } from "./use-keeper";

const COLUMNS = "grid grid-cols-[minmax(0,1fr)_var(--count)_var(--count)] gap-1 sm:gap-3";
const SIGN = "size-4 shrink-0";

/** Everyone's counts. For the scorekeeper, each name and each count can be tapped. */
export function ScoreGrid({
  scores,
  keeper,
}: {
  scores: Score[];
  keeper: Keeper | null;
}): ReactNode {
  const { view, content: cards, status } = useTable<Paper>();
  const inPlay = status === "playing";
  const [active, turn] = keeper
    ? [keeper.draft.seat, keeper.draft.number]
    : [view.active, view.turn];
  return (
    <fieldset
      data-standing
      disabled={keeper?.waiting}
      className={clsx(
        "flex min-w-0 flex-1 flex-col gap-0.5 sm:[--count:9rem]",
        keeper ? "[--count:7rem]" : "[--count:5.75rem]",
      )}
    >
      <legend className="sr-only">The score sheet</legend>
      <div className={clsx(COLUMNS, "items-baseline text-sm")}>
        <span className="pl-2 text-soft">{`Goal: ${view.options.goal} each`}</span>
        {TRACKS.map((track) => (
          <span key={track} className="truncate text-center">
            <TrackName track={track} />
          </span>
        ))}
      </div>
      <ul aria-label="Players" className="flex flex-1 flex-col gap-1 sm:gap-1.5">
        {(keeper?.before ?? scores).map((score, index, all) => {
          const seat = index + 1;
          const playing = inPlay && seat === active;
          const won = view.outcome?.winners.includes(seat);
          const name = (
            <>
              <SeatName seat={seat} />
              {won && <Trophy role="img" aria-label="won" className={SIGN} />}
              {inPlay && score.excludedThrough >= turn && (
                <Coffee role="img" aria-label="sitting out" className={SIGN} />
              )}
            </>
          );
          const plate = clsx(
            "flex min-w-0 items-center gap-1 rounded-lg border-2 px-1.5 text-sm -outline-offset-2 sm:px-3 sm:text-base",
            playing ? "border-accent font-bold" : "border-transparent",
          );
          return (
            <li
              key={seat}
              aria-current={playing || undefined}
              className={clsx(
                COLUMNS,
                "max-h-18 min-h-11 flex-1 rounded-lg",
                playing ? "bg-accent/12" : won ? "bg-call" : "bg-card",
              )}
            >
              {keeper ? (
                <button
                  type="button"
                  aria-pressed={playing}
                  className={plate}
                  onClick={() => keeper.setDraft(withSeat(keeper.draft, seat, all, cards))}
                >
                  {name}
                </button>
              ) : (
                <p className={plate}>{name}</p>
              )}
              {TRACKS.map((track) => (
                <Counter key={track} {...{ seat, track, keeper }} held={score[track]} />
              ))}
            </li>
          );
        })}
      </ul>
    </fieldset>
  );
}

interface CounterProps {
  seat: Seat;
  track: Track;
  held: number;
  keeper: Keeper | null;
}

function Counter({ seat, track, held, keeper }: CounterProps): ReactNode {
  const { content: cards, occupants } = useTable<Paper>();
  const amount = keeper ? amountIn(keeper.draft, seat, track) : 0;
  const word = cards.words[track];
  const step = (by: 1 | -1, spent: boolean): ReactNode =>
    keeper && (
      <button
        type="button"
        aria-label={`${atSeat(occupants, seat).name} ${signed(by)} ${word}`}
        disabled={spent}
        className="grid w-11 shrink-0 place-items-center rounded-lg text-soft -outline-offset-2 hover:text-ink active:bg-well disabled:opacity-45"
        onClick={() => keeper.setDraft(withPoint(keeper.draft, seat, track, by))}
      >
        {by > 0 ? <Plus className="size-5" /> : <Minus className="size-5" />}
      </button>
    );
  return (
    <div className={clsx("flex rounded-lg", keeper && "bg-card inset-ring inset-ring-line")}>
      {/* One loss may be entered at 0, since that is what makes a player sit out. */}
      {step(-1, -amount >= Math.min(Math.max(held, 1), LARGEST_CHANGE))}
      <p
        className={clsx(
          "relative flex flex-1 flex-col items-center justify-center leading-none font-bold tabular-nums",
          amount > 0 && "text-good",
          amount < 0 && "text-bad",
        )}
      >
        <span className={keeper ? "text-xl leading-none" : "text-2xl"}>
          {Math.max(0, held + amount)}
        </span>
        <span className="sr-only">{` ${word} `}</span>
        {amount !== 0 && <span className="text-xs leading-none">{signed(amount)}</span>}
      </p>
      {step(1, amount >= LARGEST_CHANGE)}
    </div>
  );
}
