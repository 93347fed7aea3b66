import { omit } from "es-toolkit";
import { useEffect, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import type { ChoiceField } from "@/lib/engine/options";
import { counted } from "@/lib/engine/phrase";
import {
  bestFit,
  endedWithin,
  minutesFor,
  overruns,
  TURN_SECONDS,
  turnsWithin,
  type Lengths,
} from "@/lib/engine/optional/slot";
import type { Settings } from "@/lib/sessions/launch/settings";
import { allowedSeats, tableSizes } from "@/lib/sessions/seating/table-sizes";
import { useConsole } from "../../console";
import type { GameOffer } from "./game-picker";
import { useLengths } from "./use-lengths";

interface AdviceProps {
  offer: GameOffer;
  /** The option that sets the game's length. */
  field: ChoiceField;
  settings: Settings;
  onChange: (changed: Partial<Settings>) => void;
}

/** Says how long the game will run, and sets its length when the settings are waiting for that. */
export function SlotAdvice({ offer, field, settings, onChange }: AdviceProps): ReactNode {
  const { id, people, simulated } = useConsole();
  const { options, contrast, fitting, turnSeconds = TURN_SECONDS } = settings;
  const allowed = allowedSeats(offer.about.seats, settings.size, simulated);
  // Before anyone has come, the class list is the best guide.
  const sizes = tableSizes(people.filter(({ here }) => here).length || people.length, allowed);
  const seats = sizes[Math.floor(sizes.length / 2)] ?? allowed.preferred[0] ?? allowed.min;
  const { all, isDone, problem } = useLengths(id, {
    game: offer.id,
    seats,
    key: field.key,
    values: field.choices.map(({ value }) => value),
    others: omit(options, [field.key]),
  });
  const minutes = Number(settings.minutes);
  // An experiment on this very option keeps the two values that it was given.
  const isFree = minutes > 0 && !(contrast && field.key in contrast);
  const knowsEnough = isDone || all.some((each) => overruns(each, minutes, turnSeconds));
  const best = isFree && knowsEnough ? bestFit(all, minutes, turnSeconds) : undefined;
  const chosen = all.find(({ value }) => value === options[field.key]);
  const adopt = (): void =>
    onChange({ fitting: false, ...(best && { options: { ...options, [field.key]: best.value } }) });
  useEffect(() => {
    if (fitting && (knowsEnough || !isFree)) adopt();
  });

  const named = ({ value }: Lengths): string => `a ${field.label.toLowerCase()} of ${value}`;
  return (
    <div role="status" className="mb-2.5 flex flex-col gap-1.5 rounded-lg bg-paper p-3 text-sm">
      {!isDone && (!chosen || fitting) && (
        <p className="animate-pulse">Bots are playing it, to see how long it runs…</p>
      )}
      {problem && <p>Its length could not be worked out. {problem}</p>}
      {isDone && !problem && !chosen && (
        <p>
          {all.some(({ games }) => turnsWithin(games, 0.5) === null)
            ? "Most simulated games had no winner after hours, so only the clock will end this one."
            : `This ${field.label.toLowerCase()} does not go with the options under Advanced.`}
        </p>
      )}
      {chosen && !fitting && (
        <>
          <p>
            <strong>{runningTime(named(chosen), chosen, turnSeconds)}</strong>{" "}
            {minutes > 0 && verdict(chosen, chosen === all[0], minutes, turnSeconds)}
          </p>
          <p className="text-xs text-soft">
            {`From ${counted(chosen.games.length, "simulated table")} of ${seats}, at ${turnSeconds} seconds a turn. People will differ.`}
          </p>
        </>
      )}
      {best && best !== chosen && !fitting && (
        <Button className="self-start" onClick={adopt}>
          {`Use ${named(best)}, to suit ${counted(minutes, "minute")}`}
        </Button>
      )}
    </div>
  );
}

function runningTime(name: string, { games }: Lengths, turnSeconds: number): string {
  const median = turnsWithin(games, 0.5);
  return median === null
    ? `With ${name}, most games never end.`
    : `With ${name}, a game runs about ${counted(minutesFor(median, turnSeconds), "minute")} (${median} turns).`;
}

function verdict(
  { games }: Lengths,
  isShortest: boolean,
  minutes: number,
  turnSeconds: number,
): string {
  const share = Math.round((100 * endedWithin(games, minutes, turnSeconds)) / games.length);
  const rest = share < 100 ? " At the others, whoever is ahead at the bell wins." : "";
  const isTooLong = isShortest && share < 50;
  return `${isTooLong ? "That is its shortest. " : ""}${share}% of tables finished within ${counted(minutes, "minute")}.${rest}`;
}
