"use client";

import { Presentation } from "lucide-react";
import { useRouter } from "next/navigation";
import { useOptimistic, useTransition, type ReactNode } from "react";
import { send } from "@/app/_live/send";
import { Button } from "@/app/_ui/controls/button";
import { Tag } from "@/app/_ui/controls/tag";
import type { Comparison } from "@/lib/analysis/compare/comparison";
import type { Rival } from "@/lib/analysis/compare/rivals";
import { addressOf, type Place } from "../address";
import { BackToDebrief } from "../back-to-debrief";
import { ChartCard } from "../chart-card";
import { presentSlides } from "../present/actions";

interface ComparePageProps {
  place: Place;
  /** Such as "game 2, Promotion". */
  subject: string;
  experiment: boolean;
  rivals: Rival[];
  /** The key of the activity to compare with. Null compares an experiment's own groups. */
  chosen: string | null;
  /** Null when there is nothing to compare with. */
  comparison: Comparison | null;
}

const asking = (key: string | null): Record<string, string> => (key ? { with: key } : {});

export function ComparePage(props: ComparePageProps): ReactNode {
  const { place, subject, experiment, rivals, chosen, comparison } = props;
  const router = useRouter();
  const [loading, startLoading] = useTransition();
  const [shown, show] = useOptimistic(chosen ?? "");
  const choose = (key: string): void =>
    startLoading(() => {
      show(key);
      router.replace(addressOf(place, "/compare", asking(key)));
    });
  async function project(key: string): Promise<void> {
    const [session, number] = key.split(".");
    const command = { type: "compare", rival: { session, activity: Number(number) } };
    const { sessionId, activity } = place;
    if (await send((id) => presentSlides(sessionId, { id, activity, command }))) {
      router.push(addressOf(place, "/present"));
    }
  }
  return (
    <main className="mx-auto w-full max-w-[110rem] space-y-4 p-4">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <BackToDebrief place={place} />
        <h2 className="text-2xl">Compare {subject}</h2>
        {comparison && (
          <label className="flex max-w-full items-center gap-2">
            with
            <select
              className="field max-w-xl min-w-0 py-1.5 text-sm"
              value={shown}
              onChange={({ target }) => choose(target.value)}
            >
              {experiment && <option value="">Its own two groups of tables</option>}
              {[...new Set(rivals.map(({ heading }) => heading))].map((heading) => (
                <optgroup key={heading} label={heading}>
                  {rivals
                    .filter((rival) => rival.heading === heading)
                    .map(({ key, label }) => (
                      <option key={key} value={key}>
                        {label}
                      </option>
                    ))}
                </optgroup>
              ))}
            </select>
          </label>
        )}
        <p role="status" className="text-sm text-soft">
          {loading && "Comparing…"}
        </p>
        {chosen && Boolean(comparison?.charts.length) && (
          <Button
            tone="primary"
            className="ml-auto"
            disabled={loading}
            onClick={() => project(chosen)}
          >
            <Presentation />
            Present on the projector
          </Button>
        )}
      </div>
      {comparison ? (
        <Compared place={place} chosen={chosen} comparison={comparison} />
      ) : (
        <Empty title="Nothing to compare it with yet">
          Play another game in this session or in another one. Or launch an experiment, which gives
          half of the tables other options.
        </Empty>
      )}
    </main>
  );
}

function Compared({
  place,
  chosen,
  comparison: { sides, cautions, charts },
}: Pick<ComparePageProps, "place" | "chosen"> & { comparison: Comparison }): ReactNode {
  return (
    <>
      <ul aria-label="What is compared" className="grid auto-cols-fr gap-4 lg:grid-flow-col">
        {sides.map(({ label, facts, options }) => (
          <li key={label} className="min-w-0 space-y-1 rounded-xl bg-well px-4 py-3">
            <p className="font-semibold wrap-anywhere">{label}</p>
            <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-sm text-soft">
              {facts}
              {options
                .filter((option) => !label.includes(option))
                .map((option) => (
                  <Tag key={option} tone="call">
                    {option}
                  </Tag>
                ))}
            </p>
          </li>
        ))}
      </ul>
      <p className="text-sm text-soft">{cautions.join(" ")}</p>
      {charts.length === 0 && (
        <Empty title="Nothing to count yet">
          Each side needs a table whose game has ended or been stopped. Reload this page once it has
          one.
        </Empty>
      )}
      <div className="grid grid-cols-1 gap-4 lg:grid-cols-2">
        {charts.map((chart) => (
          <ChartCard
            key={chart.id}
            place={place}
            chart={chart}
            from={addressOf(place, "/compare/chart", asking(chosen))}
          />
        ))}
      </div>
    </>
  );
}

function Empty({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="mx-auto max-w-md space-y-2 py-20 text-center">
      <h3 className="font-display text-xl font-semibold">{title}</h3>
      <p className="text-soft">{children}</p>
    </div>
  );
}
