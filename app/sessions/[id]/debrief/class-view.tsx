import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { ChartView } from "@/app/_ui/charts/chart-view";
import { PhraseText } from "@/app/_ui/table/seats";
import { isComparison } from "@/lib/analysis/compare/chart-id";
import type { DebriefScreen, TableDebrief } from "@/lib/analysis/screen";
import type { Chart } from "@/lib/charts/kinds";
import { counted } from "@/lib/engine/phrase";
import { addressOf, type Place } from "./address";
import { ChartCard, Downloads, Question } from "./chart-card";
import { DebriefLink } from "./debrief-link";
import { Results } from "./results";
import { StillPlaying, TableCast } from "./table-view";
import { WhenNear } from "./when-near";

const GRID = "grid grid-cols-1 gap-4 lg:grid-cols-2";

interface ClassViewProps {
  place: Place;
  screen: DebriefScreen;
  /** Whether any person has had a seat. If none has, the findings count bots. */
  attended: boolean;
}

export function ClassView({ place, screen, attended }: ClassViewProps): ReactNode {
  const { tables } = screen;
  const classCharts = screen.findings.map(({ chart }) => chart);
  const experiment = classCharts.filter(isComparison);
  const findings = classCharts.filter((chart) => !isComparison(chart));
  const lead = tables[0]?.charts[0];
  const playing = tables.filter(({ status }) => status === "playing").length;
  const whatCounts =
    attended && "Findings count only people’s own moves: those of bots and timeouts are left out.";
  return (
    <>
      {playing > 0 && (
        <p className="text-sm text-soft">
          Still playing: {playing} of {counted(tables.length, "table")}. A table joins the class’s
          findings once it has ended or been stopped. This page keeps up by itself.
        </p>
      )}
      {playing < tables.length && <Results place={place} screen={screen} />}
      {experiment.length > 0 && (
        <Findings label="The experiment" title="The experiment" place={place} charts={experiment}>
          The tables played with two sets of options. Each dot is one table. {whatCounts}
        </Findings>
      )}
      {findings.length > 0 && (
        <Findings
          label="The whole class"
          title="The class’s findings"
          place={place}
          charts={findings}
        >
          {experiment.length > 0 ? "These count both groups of tables together." : whatCounts}
        </Findings>
      )}
      {classCharts.length === 0 && playing < tables.length && attended && (
        <p className="text-sm text-soft">There are no findings yet. {whatCounts}</p>
      )}
      {lead && (
        <div className="flex flex-wrap items-center justify-between gap-x-6">
          <h2 className="text-xl">{lead.title}, table by table</h2>
          <Question chart={lead} />
        </div>
      )}
      <div className={GRID}>
        {tables.map((table) => (
          <TableCard key={table.number} place={{ ...place, table: table.number }} table={table} />
        ))}
      </div>
    </>
  );
}

interface FindingsProps {
  label: string;
  title: string;
  place: Place;
  charts: Chart[];
  /** A note on how to read them. */
  children: ReactNode;
}

function Findings({ label, title, place, charts, children }: FindingsProps): ReactNode {
  return (
    <section aria-label={label} className={`${GRID} pb-4`}>
      <header className="col-span-full flex flex-wrap items-baseline gap-x-4">
        <h2 className="text-xl">{title}</h2>
        <p className="text-sm text-soft">{children}</p>
      </header>
      {charts.map((chart) => (
        <ChartCard key={chart.id} place={place} chart={chart} />
      ))}
    </section>
  );
}

function TableCard({ place, table }: { place: Place; table: TableDebrief }): ReactNode {
  const [chart] = table.charts;
  return (
    <article aria-label={`Table ${table.number}`} className="panel min-w-0 p-4">
      <header className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
        <h3 className="font-display text-lg font-semibold">
          <DebriefLink href={addressOf(place)} className="flex items-center hover:text-accent">
            Table {table.number}
            <ChevronRight className="size-5 text-soft" />
          </DebriefLink>
        </h3>
        <div className="flex-1">{table.status === "playing" && <StillPlaying table={table} />}</div>
        {chart && <Downloads place={place} chart={chart} />}
      </header>
      <TableCast place={place} table={table}>
        {/* Two lines are kept, so that the chart stays still as the sentence changes. */}
        <p className="mt-1 min-h-10 text-sm">
          <PhraseText phrase={table.ending ?? chart?.summary ?? ""} />
        </p>
      </TableCast>
      {chart && (
        <WhenNear>
          <TableCast place={place} table={table}>
            <ChartView chart={chart} />
          </TableCast>
        </WhenNear>
      )}
    </article>
  );
}
