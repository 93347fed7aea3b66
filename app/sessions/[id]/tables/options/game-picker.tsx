import clsx from "clsx";
import { Clock, Users } from "lucide-react";
import type { ReactNode } from "react";
import type { About } from "@/lib/engine/game";
import type { OptionField } from "@/lib/engine/options";

/** What the launch form knows of a game. */
export interface GameOffer {
  /** The scenario's. */
  id: string;
  about: About;
  fields: OptionField[];
  /** The default first. */
  botStyles: string[];
}

interface GamePickerProps {
  offers: GameOffer[];
  current: GameOffer;
  onPick: (offer: GameOffer) => void;
}

export function GamePicker({ offers, current, onPick }: GamePickerProps): ReactNode {
  return (
    <fieldset className="flex flex-col gap-2.5">
      <legend className="sr-only">Game</legend>
      {offers.map((offer) => {
        const { title, teaches, seats, minutes, credit } = offer.about;
        const picked = offer.id === current.id;
        return (
          <label
            key={offer.id}
            className={clsx(
              "panel flex cursor-pointer gap-3 px-4 py-3",
              picked ? "border-accent ring-1 ring-accent" : "hover:border-soft",
            )}
          >
            <input
              type="radio"
              name="game"
              className="mt-1.5 size-4 shrink-0"
              checked={picked}
              onChange={() => onPick(offer)}
            />
            <span className="flex flex-col gap-1">
              <span className="font-display text-xl font-semibold">{title}</span>
              <span className="text-sm">{teaches}</span>
              <span className="flex flex-wrap items-center gap-x-3 text-xs text-soft [&_svg]:mr-1 [&_svg]:inline [&_svg]:size-3.5">
                <span>
                  <Users />
                  {[...new Set([seats.min, seats.max])].join(" to ")} a table
                </span>
                <span>
                  <Clock />
                  About {minutes} minutes
                </span>
                <span>{credit}</span>
              </span>
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}
