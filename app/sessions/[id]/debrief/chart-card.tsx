import { Download, MessageCircleQuestion } from "lucide-react";
import type { ReactNode } from "react";
import { Menu } from "@/app/_ui/controls/menu";
import { ChartView } from "@/app/_ui/charts/chart-view";
import { PhraseText } from "@/app/_ui/table/seats";
import { PICTURE_FORMATS } from "@/lib/analysis/screen";
import type { Chart } from "@/lib/charts/kinds";
import { addressOf, type Place } from "./address";

const FORMAT_HINTS = {
  png: "A picture, to paste anywhere",
  svg: "A drawing, with text that you can edit",
};

interface ChartProps {
  place: Place;
  chart: Chart;
  /** The address that its pictures are downloaded from, if not the usual one. */
  from?: string;
}

/** `beside` is another picture of the same data, and `children` go under the question. */
export function ChartCard({
  place,
  chart,
  from,
  beside,
  children,
}: ChartProps & { beside?: ReactNode; children?: ReactNode }): ReactNode {
  return (
    <article aria-label={chart.title} className="panel flex min-w-0 flex-col gap-3 p-4">
      <header>
        <div className="flex items-start justify-between gap-3">
          <div>
            {chart.headline && <p className="eyebrow">{chart.title}</p>}
            <h3 className="font-display text-xl font-semibold">
              {chart.headline ? <PhraseText phrase={chart.headline} /> : chart.title}
            </h3>
          </div>
          <Downloads place={place} chart={chart} from={from} />
        </div>
        <p className="mt-1 text-soft">
          <PhraseText phrase={chart.summary} />
        </p>
      </header>
      <div className="flex flex-1 gap-x-6 max-lg:flex-col lg:items-center">
        {beside}
        <div className="min-w-0 flex-1">
          <ChartView chart={chart} />
        </div>
      </div>
      <div className="border-t pt-3">
        <Question chart={chart} />
        {children}
      </div>
    </article>
  );
}

export function Question({ chart }: { chart: Chart }): ReactNode {
  return (
    <p className="flex items-start gap-2">
      <MessageCircleQuestion className="mt-0.5 size-5 shrink-0 text-accent" />
      <span>
        <span className="text-soft">Ask the room: </span>
        <span className="font-medium">{chart.question}</span>
      </span>
    </p>
  );
}

export function Downloads({
  place,
  chart,
  from = addressOf(place, "/chart"),
}: ChartProps): ReactNode {
  const whose = place.table === null ? "the class" : `table ${place.table}`;
  return (
    <Menu
      dots
      icon={<Download />}
      label={`Download ${chart.title}, ${whose}`}
      items={PICTURE_FORMATS.map((format) => ({
        label: `Download ${format.toUpperCase()}`,
        hint: FORMAT_HINTS[format],
        download: `${from}&${new URLSearchParams({ chart: chart.id, format })}`,
      }))}
    />
  );
}
