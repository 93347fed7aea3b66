import clsx from "clsx";
import { Plus, Printer } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button, buttonClass } from "@/app/_ui/controls/button";
import { ConfirmDialog } from "@/app/_ui/controls/confirm-button";
import { Menu } from "@/app/_ui/controls/menu";
import { Tag } from "@/app/_ui/controls/tag";
import type { AgendaItem, Part } from "@/lib/sessions/lesson/agenda";
import type { PlannedGame } from "@/lib/sessions/lesson/lesson";
import { MOST_PLANNED_GAMES } from "@/lib/sessions/limits";
import { MOST_MINUTES } from "@/lib/tables/limits";
import { useConsole } from "../../console";
import type { LessonHandle } from "./use-lesson";

/** What a session with no lesson has, folded away. */
export function LessonOffer({ handle }: { handle: LessonHandle }): ReactNode {
  return (
    <details className="panel px-4 text-sm">
      <summary className="py-3 font-medium">
        <span>Lesson plan</span>
        <span className="ml-3 font-normal text-soft">None</span>
      </summary>
      <div className="flex items-center gap-3 border-t py-3">
        <p className="text-soft">
          Line up several games with their times. With a class list, you can also plan and print the
          tables days ahead.
        </p>
        <Button onClick={handle.add}>Start a plan</Button>
      </div>
    </details>
  );
}

export function LessonPanel({ handle }: { handle: LessonHandle }): ReactNode {
  const { id } = useConsole();
  const { lesson, agenda } = handle;
  return (
    <>
      <div className="flex min-h-12 flex-wrap items-center gap-x-3">
        <h2 className="text-2xl">The lesson</h2>
        <p className="mr-auto text-sm text-soft">{`${agenda.end.minutes} minutes`}</p>
        <a href={`/sessions/print/${id}`} target="_blank" className={buttonClass()}>
          <Printer />
          Print
        </a>
      </div>
      <div className="panel divide-y">
        <ol aria-label="The lesson’s games" className="divide-y">
          {lesson.games.map((game, index) => {
            const item = agenda.items[index];
            return item && <GameRow key={game.id} {...{ handle, game, item, index }} />;
          })}
        </ol>
        <div className="flex flex-wrap items-center justify-between py-1 pr-4 pl-1 text-sm text-soft">
          <Button
            tone="quiet"
            disabled={lesson.games.length >= MOST_PLANNED_GAMES}
            onClick={handle.add}
          >
            <Plus />
            Add a game
          </Button>
          <label className="flex items-center gap-2 pl-3">
            <span>Starts at</span>
            <input
              type="time"
              className="field h-8 px-2 py-0 text-sm text-ink"
              value={lesson.startsAt}
              onChange={({ target }) => handle.change({ startsAt: target.value })}
            />
          </label>
        </div>
      </div>
    </>
  );
}

interface GameRowProps {
  handle: LessonHandle;
  game: PlannedGame;
  item: AgendaItem;
  index: number;
}

function GameRow({ handle, game, item, index }: GameRowProps): ReactNode {
  const { games } = handle.lesson;
  const [removing, setRemoving] = useState(false);
  const title = item.title ?? "A game that was deleted";
  const isShown = handle.current?.id === game.id;
  const others = games.filter(({ id }) => id !== game.id);
  const moveTo = (place: number) => (): void =>
    handle.change({ games: others.toSpliced(place, 0, game) });
  const remove = (): void => handle.change({ games: others });
  return (
    <li className={clsx("pr-1 pb-2 pl-4", isShown && "bg-accent/6")}>
      <div className="flex items-center gap-2">
        <label className="flex min-h-10 min-w-0 flex-1 cursor-pointer items-center gap-3">
          <input
            type="radio"
            name="planned"
            aria-label={`Game ${index + 1}: ${title}`}
            className="size-4 shrink-0"
            checked={isShown}
            disabled={item.title === null}
            onChange={() => handle.show(game.id)}
          />
          <span className="truncate font-display text-lg font-semibold">{title}</span>
          {item.activity !== null && <Tag tone="good">Launched</Tag>}
        </label>
        <Menu
          dots
          label={`More for game ${index + 1}`}
          items={[
            ...(index > 0 ? [{ label: "Play it earlier", onPick: moveTo(index - 1) }] : []),
            ...(index < others.length
              ? [{ label: "Play it later", onPick: moveTo(index + 1) }]
              : []),
            {
              label: "Take it out of the lesson",
              onPick: game.tables ? () => setRemoving(true) : remove,
            },
          ]}
        />
      </div>
      <div className="grid grid-cols-3 gap-2 pr-3 pl-7 text-xs">
        <Timing
          name="Briefing"
          of={title}
          part={item.briefing}
          onChange={(briefing) => handle.update(game, { briefing })}
        />
        <Timing name="Play" of={title} part={item.play} />
        <Timing
          name="Debrief"
          of={title}
          part={item.debrief}
          onChange={(debrief) => handle.update(game, { debrief })}
        />
      </div>
      {removing && (
        <ConfirmDialog
          question={`Take ${title} out?`}
          consequence="Its planned tables go with it. Whatever students have prepared is kept, in case you add it again."
          confirmLabel="Take it out"
          onConfirm={remove}
          onClose={() => setRemoving(false)}
        />
      )}
    </li>
  );
}

interface TimingProps {
  name: string;
  of: string;
  part: Part;
  onChange?: (minutes: number) => void;
}

function Timing({ name, of, part, onChange }: TimingProps): ReactNode {
  const [isBlank, setBlank] = useState(false);
  return (
    <div>
      <p className="whitespace-nowrap">
        <span className="font-semibold tabular-nums">{part.at}</span> {name}
      </p>
      <p className="mt-0.5 flex h-7 items-center gap-1 text-soft">
        {onChange ? (
          <input
            type="number"
            aria-label={`Minutes for the ${name.toLowerCase()} of ${of}`}
            min={0}
            max={MOST_MINUTES}
            className="field h-7 w-14 px-1.5 py-0 text-xs text-ink"
            value={isBlank ? "" : part.minutes}
            onBlur={() => setBlank(false)}
            onChange={({ target }) => {
              setBlank(target.value === "");
              onChange(Math.min(MOST_MINUTES, Math.max(0, Math.round(Number(target.value)))));
            }}
          />
        ) : (
          <span>{part.minutes}</span>
        )}
        <span>min</span>
      </p>
    </div>
  );
}
