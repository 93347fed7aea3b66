import clsx from "clsx";
import { groupBy, partition } from "es-toolkit";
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

export const isCase = ({ about }: GameOffer): boolean => about.id === "case";

interface GamePickerProps {
  offers: GameOffer[];
  current: GameOffer;
  onPick: (offer: GameOffer) => void;
  /** What the cases' card shows under the case that is picked. */
  children: ReactNode;
}

/** Each game has a card, with any decks of one's own. All the cases share one, which takes the games' room when picked. */
export function GamePicker({ offers, current, onPick, children }: GamePickerProps): ReactNode {
  const [cases, games] = partition(offers, isCase);
  const pick = (offer?: GameOffer): void => offer && onPick(offer);
  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="sr-only">Game</legend>
      {Object.values(groupBy(games, ({ about }) => about.id)).map((decks) => {
        const [standard] = decks as [GameOffer];
        const picked = decks.some(({ id }) => id === current.id);
        return (
          <Card
            key={standard.id}
            title={standard.about.title}
            picked={picked}
            onPick={() => onPick(standard)}
            description={
              !isCase(current) && <Description about={(picked ? current : standard).about} />
            }
          >
            {picked && decks.length > 1 && (
              <div className="pr-4 pb-3 pl-11">
                <OfferList label="Deck" offers={decks} {...{ current, onPick }} />
              </div>
            )}
          </Card>
        );
      })}
      <Card
        title="A negotiation case"
        picked={isCase(current)}
        onPick={() => pick(cases[0])}
        description={
          !isCase(current) && (
            <span className="text-sm">Confidential briefs, offers and scored deals.</span>
          )
        }
      >
        {isCase(current) && (
          <div className="flex flex-col gap-1 pr-4 pl-11">
            <OfferList label="Case" offers={cases} {...{ current, onPick }} />
            <Description about={current.about} />
            <div className="mt-1 divide-y border-t">{children}</div>
          </div>
        )}
      </Card>
    </fieldset>
  );
}

type OfferListProps = Omit<GamePickerProps, "children"> & { label: string };

function OfferList({ label, offers, current, onPick }: OfferListProps): ReactNode {
  return (
    <select
      aria-label={label}
      className="field w-full px-2 py-1.5"
      value={current.id}
      onChange={({ target }) => onPick(offers[target.selectedIndex] ?? current)}
    >
      {offers.map(({ id, about }) => (
        <option key={id} value={id}>
          {about.title}
        </option>
      ))}
    </select>
  );
}

interface CardProps {
  title: string;
  picked: boolean;
  onPick: () => void;
  description: ReactNode;
  children?: ReactNode;
}

function Card({ title, picked, onPick, description, children }: CardProps): ReactNode {
  return (
    <div
      className={clsx("panel", picked ? "border-accent ring-1 ring-accent" : "hover:border-soft")}
    >
      <label className="flex cursor-pointer gap-3 px-4 py-2">
        <input
          type="radio"
          name="game"
          className="mt-1.5 size-4 shrink-0"
          checked={picked}
          onChange={onPick}
        />
        <span className="flex flex-col gap-0.5">
          <span className="font-display text-lg font-semibold">{title}</span>
          {description}
        </span>
      </label>
      {children}
    </div>
  );
}

function Description({ about }: { about: About }): ReactNode {
  const { teaches, seats, roles, minutes, credit } = about;
  return (
    <>
      <span className="text-sm wrap-anywhere">{teaches}</span>
      <span className="flex flex-wrap items-center gap-x-3 text-xs wrap-anywhere text-soft [&_svg]:mr-1 [&_svg]:inline [&_svg]:size-3.5">
        <span>
          <Users />
          {roles
            ? `${roles.length} roles`
            : `${[...new Set([seats.min, seats.max])].join(" to ")} a table`}
        </span>
        <span>
          <Clock />
          About {minutes} minutes
        </span>
        <span>{credit}</span>
      </span>
    </>
  );
}
