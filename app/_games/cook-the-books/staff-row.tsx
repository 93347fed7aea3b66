// One player's line in a ledger: who they are, a mark for each round, and their ballot.

import clsx from "clsx";
import { Armchair, Ellipsis, Mail, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { useLineups } from "@/app/_table/as-told";
import { SeatName, useTableNames, YouMark } from "@/app/_ui/table/seats";
import { SeatMarker } from "@/lib/charts/screen/shapes";
import { atSeat, type Seat } from "@/lib/engine/seat";
import type { CookTheBooks } from "@/lib/games/cook-the-books/types";
import { CARD_TITLES, COMPANY_NAMES } from "@/lib/games/cook-the-books/wording";
import { HippieMark } from "./hippie-mark";
import { AFTER_STAMP, CARD_LOOKS, JOB_LOOKS } from "./looks";
import paper from "./paper.module.css";

/** While this seat may vote: whom it has picked, and how to pick. */
export interface Picker {
  picked: Seat | null;
  pick(seat: Seat): void;
}

export const NAME_CELL =
  "sticky left-0 z-10 w-36 max-w-36 min-w-32 bg-inherit pl-3 text-left @3xl:w-52 @3xl:max-w-52 phone:w-24 phone:max-w-24 phone:min-w-24 phone:pl-2 phone:text-xs phone:@lg:w-44 phone:@lg:max-w-44";
export const NOTE_CELL = "right-0 z-10 w-32 max-w-32 min-w-26 bg-inherit px-2 text-left sm:sticky";

/**
 * Up to this many rounds, a finished ledger has room to show a ballot by name. After that it shows
 * a marker.
 */
const ROUNDS_WITH_NAMES = 3;
/** Past this many, the marker goes under the card. */
const ROUNDS_ABREAST = 6;

interface StaffRowProps {
  seat: Seat;
  rounds: number[];
  picker: Picker | null;
}

export function StaffRow({ seat, rounds, picker }: StaffRowProps): ReactNode {
  const { view } = useTable<CookTheBooks>();
  const picked = picker?.picked === seat;
  const name = (
    <>
      <SeatName seat={seat} />
      <YouMark seat={seat} />
      {atSeat(view.seats, seat).hippie && <HippieMark />}
    </>
  );
  return (
    <tr
      onClick={() => picker?.pick(seat)}
      className={clsx(
        paper.line,
        "border-t",
        picked ? "bg-call" : "bg-card",
        picker && "cursor-pointer",
        picker && !picked && "hover:bg-well",
      )}
    >
      <th scope="row" className={clsx(NAME_CELL, "font-semibold")}>
        {picker ? (
          <button type="button" aria-pressed={picked} className="flex w-full items-center gap-1.5">
            <span
              className={clsx(
                "size-3.5 shrink-0 rounded-full",
                picked ? "border-4 border-ink" : "border border-soft",
              )}
            />
            {name}
          </button>
        ) : (
          <span className="flex items-center gap-1.5">{name}</span>
        )}
      </th>
      {rounds.map((round) => (
        <td key={round} className="border-l border-line/60 p-0">
          <span
            className={clsx(
              "flex items-center justify-center gap-x-0.5",
              rounds.length > ROUNDS_ABREAST && "flex-col *:nth-2:-mt-0.5",
            )}
          >
            <RoundMark seat={seat} round={round} />
            {view.outcome && <PastBallot seat={seat} round={round} />}
          </span>
        </td>
      ))}
      <td className={clsx(NOTE_CELL, "border-l text-[13px]")}>
        {view.outcome ? <Unmasked seat={seat} /> : <BallotNote seat={seat} />}
      </td>
    </tr>
  );
}

function RoundMark({ seat, round }: { seat: Seat; round: number }): ReactNode {
  const { view } = useTable<CookTheBooks>();
  const opened = view.rounds[round - 1];
  const inHand = view.phase === "acting" && view.round === round;
  if (!opened && !inHand) return null;
  if ((opened ?? view).benched.includes(seat)) {
    return <Armchair role="img" aria-label="benched" className="size-4.5 animate-pop" />;
  }
  if (inHand && view.waiting.includes(seat)) return <Thinking />;

  // A seat's own dossier has its cards all along, but they stay face down for a neighbour's sake.
  const play = view.outcome && atSeat(view.dossiers, seat).plays[round - 1];
  if (!play) {
    return (
      <span
        role="img"
        aria-label="face down"
        className={clsx(
          paper.cardBack,
          "h-4.5 w-3.5 animate-pop rounded-xs",
          opened && "opacity-35",
        )}
      />
    );
  }
  const { Icon, ink } = CARD_LOOKS[play.card];
  const label = `${CARD_TITLES[play.card]} at ${COMPANY_NAMES[play.company]}`;
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      style={AFTER_STAMP}
      className={clsx(
        "flex animate-flip items-center rounded p-0.5 text-[10px] font-bold",
        ink,
        play.card === "play-fair" ? "opacity-60" : "bg-current/15",
      )}
    >
      <Icon className="size-4" />
      {view.setup.roaming && play.card === "audit" && play.company.toUpperCase()}
    </span>
  );
}

function PastBallot({ seat, round }: { seat: Seat; round: number }): ReactNode {
  const { rounds } = useTable<CookTheBooks>().view;
  const votesBefore = rounds.slice(0, round - 1).filter(({ vote }) => vote).length;
  const { occupants } = useTableNames(useLineups(({ topic }) => topic === "vote")[votesBefore]);
  const vote = rounds[round - 1]?.vote;
  if (!vote) return null;
  const target = vote.ballots.find(({ voter }) => voter === seat)?.target;
  const name = target && atSeat(occupants, target).name;
  const label = name ? `Voted to bench ${name}` : "No vote";
  const named = rounds.length <= ROUNDS_WITH_NAMES;
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      style={AFTER_STAMP}
      className={clsx(
        "flex animate-flip items-center gap-0.5 text-xs leading-2.5 text-soft",
        named ? "w-16" : "w-2.5",
      )}
    >
      {target ? <SeatMarker seat={target} className="size-2.5" /> : "–"}
      {named && <bdi className="truncate leading-4">{name}</bdi>}
    </span>
  );
}

function Thinking(): ReactNode {
  return <Ellipsis role="img" aria-label="deciding" className="size-4 text-soft" />;
}

function BallotNote({ seat }: { seat: Seat }): ReactNode {
  const { view } = useTable<CookTheBooks>();
  const lineup = useLineups(({ topic }) => topic === "vote").at(-1);
  if (view.phase === "voting") {
    if (view.waiting.includes(seat)) return <Thinking />;
    return (
      <span className="flex animate-rise items-center gap-1.5 text-soft">
        <Mail className="size-4" />
        <span>Sealed</span>
      </span>
    );
  }
  const vote = view.rounds.at(-1)?.vote;
  if (!vote) return null;
  const ballot = vote.ballots.find(({ voter }) => voter === seat);
  return (
    <span key={view.round} className="flex animate-flip items-center justify-between gap-1">
      {ballot ? (
        <SeatName seat={ballot.target} lineup={lineup} />
      ) : (
        <span className="text-soft">No vote</span>
      )}
    </span>
  );
}

function Unmasked({ seat }: { seat: Seat }): ReactNode {
  const { view } = useTable<CookTheBooks>();
  const { job, company } = atSeat(view.dossiers, seat);
  const secretCompany = atSeat(view.seats, seat).company === null;
  return (
    <span style={AFTER_STAMP} className="flex animate-flip items-center justify-between gap-1">
      <span className="leading-tight">
        <span className={clsx("block", job === "auditor" && "font-bold text-good uppercase")}>
          {JOB_LOOKS[job].short}
        </span>
        {secretCompany && <span className="block text-xs text-soft">{COMPANY_NAMES[company]}</span>}
      </span>
      {view.outcome?.winners.includes(seat) && (
        <Trophy role="img" aria-label="won" className="size-4 shrink-0 text-status" />
      )}
    </span>
  );
}
