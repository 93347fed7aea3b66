// The lower half of a card: what it does, drawn from the same data as its rule.

import clsx from "clsx";
import type { ReactNode } from "react";
import type { Effect, Stake, Track } from "@/lib/games/promotion/card";
import type { PlayView } from "@/lib/games/promotion/view";
import { Amount, Count, TrackName } from "../tracks";
import { useWords } from "../words";

type Names = Record<Stake["who"], string>;

interface Step {
  label: string;
  amount: number;
  /** This is how the play came out. */
  hit: boolean;
}

/** `play` marks the outcome that came about. */
export function EffectFace({ effect, play }: { effect: Effect; play?: PlayView }): ReactNode {
  const tally =
    play?.tally && play.changes.length + play.tally.up + play.tally.down > 0 ? play.tally : null;
  const roll = play?.rolls.at(-1)?.roll;
  // In the middle of the table "you" would be read as whoever is looking.
  const names = { you: play ? "player" : "you", target: "target" };
  switch (effect.type) {
    case "certain":
      return <Chips names={names} stakes={effect.stakes} />;
    case "table-vote": {
      const last = effect.byUps.length - 1;
      const steps = effect.byUps.map((amount, ups) => ({
        label: ups === last ? `${ups}+` : String(ups),
        amount,
        hit: tally !== null && Math.min(tally.up, last) === ups,
      }));
      return <Scale track={effect.track} lead="Vote on" how="by number of Ups" steps={steps} />;
    }
    case "leaders-vote": {
      const steps = ["Down", "Tie", "Up"].map((label, index) => ({
        label,
        amount: index - 1,
        hit: tally !== null && Math.sign(tally.up - tally.down) === index - 1,
      }));
      return <Scale track={effect.track} lead="Vote on" how="by who has most" steps={steps} />;
    }
    case "die":
      return <Scale track={effect.track} lead="Roll for" steps={rollSteps(effect.byRoll, roll)} />;
    case "duel": {
      const steps = [
        { label: "Lower", amount: -1, hit: false },
        { label: "Higher", amount: 1, hit: false },
      ];
      return <Scale track={effect.track} lead="Roll for" how="against a target" steps={steps} />;
    }
    case "open-join":
      return (
        <>
          <span>If anyone joins:</span>
          <Chips names={names} stakes={effect.joined} />
        </>
      );
    case "partner-join":
      return (
        <Branches
          names={names}
          lead="Ask a partner"
          rows={{ Joins: effect.joined, "If not": effect.declined }}
        />
      );
    case "counterable":
      return (
        <Branches
          names={names}
          lead="Target may reply"
          rows={{ Stands: effect.stands, Reply: effect.countered }}
        />
      );
    case "hand-over":
      return <Plain>Target hands over a card of their choice</Plain>;
    case "block":
      return <Plain>Blocks another player’s card as it is played</Plain>;
  }
}

/** Faces of the die that pay the same are one step. */
function rollSteps(byRoll: readonly number[], roll: number | undefined): Step[] {
  return [...new Set(byRoll)].map((amount) => ({
    label: `${byRoll.indexOf(amount) + 1}–${byRoll.lastIndexOf(amount) + 1}`,
    amount,
    hit: roll !== undefined && byRoll[roll - 1] === amount,
  }));
}

function Plain({ children }: { children: ReactNode }): ReactNode {
  return <span className="rounded-md bg-ink/6 p-[0.4em] font-medium">{children}</span>;
}

/** A deck's own word may be twice as long as the standard one. */
function FittedTrack({ track }: { track: Track }): ReactNode {
  return (
    <span className={clsx(useWords()[track].length > 6 && "text-[0.8em]")}>
      <TrackName track={track} />
    </span>
  );
}

function Chips({ names, stakes }: { names: Names; stakes: Stake[] }): ReactNode {
  return stakes.map(({ who, track, amount }) => (
    <span key={who + track} className="rounded-[0.85em] bg-ink/6 py-[0.25em]">
      {names[who]} <Amount amount={amount} /> <FittedTrack track={track} />
    </span>
  ));
}

interface ScaleProps {
  lead: string;
  track: Track;
  how?: string;
  steps: Step[];
}

function Scale({ lead, track, how, steps }: ScaleProps): ReactNode {
  return (
    <>
      <span>
        {lead} <FittedTrack track={track} /> <span className="block">{how}</span>
      </span>
      <span className="flex overflow-hidden rounded-md bg-ink/6">
        {steps.map(({ label, amount, hit }) => (
          <span
            key={label}
            className={clsx(
              "flex flex-auto flex-col py-[0.2em] transition-colors delay-300",
              hit && "bg-call",
            )}
          >
            <span className="text-soft">{label}</span> <Amount amount={amount} />{" "}
          </span>
        ))}
      </span>
    </>
  );
}

const SIDES = ["you", "target"] as const;

interface BranchesProps {
  names: Names;
  lead: string;
  rows: Record<string, Stake[]>;
}

function Branches({ names, lead, rows }: BranchesProps): ReactNode {
  return (
    <>
      <span>{lead}</span>
      <span className="grid grid-cols-[auto_1fr_1fr] rounded-md bg-ink/6 p-[0.2em] text-[0.95em]">
        <span />
        {SIDES.map((side) => (
          <span key={side} className="text-soft">
            {names[side]}
          </span>
        ))}
        {Object.entries(rows).map(([label, stakes]) => (
          <span key={label} className="contents">
            <span className="text-left whitespace-nowrap text-soft">{label}</span>
            {SIDES.map((side) => {
              const stake = stakes.find(({ who }) => who === side);
              return (
                <span key={side}>
                  {stake && (
                    <Count track={stake.track}>
                      <Amount amount={stake.amount} />
                    </Count>
                  )}
                </span>
              );
            })}
          </span>
        ))}
      </span>
    </>
  );
}
