import clsx from "clsx";
import { ClipboardList, GitCompareArrows, PenLine, Presentation } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/controls/button-link";
import { Tag } from "@/app/_ui/controls/tag";
import type { ActivityName } from "@/lib/analysis/screen";
import { useConsole } from "../console";
import { WatchLive } from "../live/watch-live";
import { addressOf, type Place } from "./address";
import { Link } from "@/app/_ui/controls/link";
import { DownloadMenu } from "./download-menu";
import { PoolSwitch, type PoolChoice } from "./pool-switch";

interface ToolbarProps {
  place: Place;
  activities: ActivityName[];
  tableNumbers: number[];
  simulated: boolean;
  pool: PoolChoice | null;
  hasReflections: boolean;
}

export function Toolbar({
  place,
  activities,
  tableNumbers,
  simulated,
  pool,
  hasReflections,
}: ToolbarProps): ReactNode {
  const headerSaysSo = useConsole().simulated;
  const wholeClass = { ...place, table: null };
  return (
    <div className="space-y-2">
      <div className="flex flex-wrap items-start gap-2">
        <div className="mr-auto flex flex-wrap items-center gap-x-4 gap-y-2">
          <h2 className={activities.length > 1 ? "sr-only" : "text-2xl"}>
            {activities.find(({ number }) => number === place.activity)?.game}
          </h2>
          {activities.length > 1 && (
            <Choices label="Games played">
              {activities.map(({ number, game }) => (
                <Choice
                  key={number}
                  to={{ ...wholeClass, activity: number }}
                  current={number === place.activity}
                >
                  {number}. {game}
                </Choice>
              ))}
            </Choices>
          )}
          {simulated && !headerSaysSo && <Tag tone="call">Simulated</Tag>}
          <WatchLive />
          {pool && <PoolSwitch place={place} {...pool} />}
        </div>
        <DownloadMenu place={wholeClass} />
        <ButtonLink href={addressOf(wholeClass, "/survey")}>
          <ClipboardList />
          Survey and reports
        </ButtonLink>
        {hasReflections && (
          <ButtonLink href={`/sessions/${place.sessionId}/reflections`}>
            <PenLine />
            Reflection
          </ButtonLink>
        )}
        <ButtonLink href={addressOf(wholeClass, "/compare")}>
          <GitCompareArrows />
          Compare
        </ButtonLink>
        <ButtonLink href={addressOf(wholeClass, "/present")} tone="primary">
          <Presentation />
          Present
        </ButtonLink>
      </div>
      <Choices label="Whose charts">
        <Choice to={wholeClass} current={place.table === null}>
          Whole class
        </Choice>
        {tableNumbers.map((table, index) => (
          <Choice key={table} to={{ ...place, table }} current={table === place.table}>
            <span className={index === 0 ? "" : "sr-only"}>Table </span>
            {table}
          </Choice>
        ))}
      </Choices>
    </div>
  );
}

function Choices({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <nav aria-label={label} className="flex w-fit flex-wrap gap-0.5 rounded-lg bg-well p-0.5">
      {children}
    </nav>
  );
}

interface ChoiceProps {
  to: Place;
  current: boolean;
  children: ReactNode;
}

function Choice({ to, current, children }: ChoiceProps): ReactNode {
  return (
    <Link
      href={addressOf(to)}
      aria-current={current ? "page" : undefined}
      className={clsx(
        "relative min-w-8 rounded-md px-2 py-1.5 text-center text-sm font-medium tabular-nums",
        current ? "bg-card shadow-card" : "text-soft hover:text-ink",
      )}
    >
      {children}
    </Link>
  );
}
