import { partition } from "es-toolkit";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { ChartView } from "@/app/_ui/charts/chart-view";
import { PaperNote, PaperTag } from "@/app/_ui/table/paper";
import { PhraseText } from "@/app/_ui/table/seats";
import { isComparison } from "@/lib/analysis/compare/chart-id";
import type { DebriefScreen, TableDebrief } from "@/lib/analysis/screen";
import type { Finding } from "@/lib/engine/report/finding";
import { counted } from "@/lib/engine/phrase";
import { addressOf, type Place } from "./address";
import { ChartCard, Downloads, Question } from "./chart-card";
import { Link } from "@/app/_ui/controls/link";
import { FindingNotes } from "./finding-notes";
import { Fold } from "./fold";
import { Results } from "./results";
import { StillPlaying, TableCast } from "./table-view";
import { WhenNear } from "./when-near";

const GRID = "grid grid-cols-1 gap-4 lg:grid-cols-2";
const LEADING_FINDINGS = 4;

interface ClassViewProps {
  place: Place;
  screen: DebriefScreen;
  /** Whether any person has had a seat. If none has, the findings count bots. */
  attended: boolean;
}

export function ClassView({ place, screen, attended }: ClassViewProps): ReactNode {
  const { tables, overTime } = screen;
  const [experiment, findings] = partition(screen.findings, ({ chart }) => isComparison(chart));
  const more = findings.slice(LEADING_FINDINGS);
  const lead = tables[0]?.charts[0];
  const playing = tables.filter(({ status }) => status === "playing").length;
  const whatCounts =
    attended &&
    !screen.simulated &&
    "Findings count only people’s own moves: those of bots and timeouts are left out.";
  const cards = (some: Finding[]): ReactNode =>
    some.map((finding) => <FindingCard key={finding.chart.id} place={place} finding={finding} />);
  return (
    <>
      {playing > 0 && (
        <p className="text-sm text-soft">
          Still playing: {playing} of {counted(tables.length, "table")}. A table joins the class’s
          findings once it has ended or been stopped. This page keeps up by itself.
        </p>
      )}
      {playing < tables.length && <Results place={place} screen={screen} />}
      {screen.paperNote && <PaperNote>{screen.paperNote}</PaperNote>}
      {overTime && <FindingCard place={place} finding={overTime} />}
      {experiment.length > 0 && (
        <section aria-label="The experiment" className={GRID}>
          <Heading title="The experiment">
            The tables played with two sets of options. Each dot is one table. {whatCounts}
          </Heading>
          {cards(experiment)}
        </section>
      )}
      {findings.length > 0 && (
        <section aria-label="The whole class" className="space-y-4">
          <div className={GRID}>
            <Heading title="The class’s findings">
              Strongest first.{" "}
              {experiment.length > 0 ? "These count both groups of tables together." : whatCounts}
            </Heading>
            {cards(findings.slice(0, LEADING_FINDINGS))}
          </div>
          {more.length > 0 && (
            <Fold title={counted(more.length, "more finding")}>
              <div className={GRID}>{cards(more)}</div>
            </Fold>
          )}
        </section>
      )}
      {screen.findings.length === 0 &&
        playing < tables.length &&
        whatCounts &&
        !screen.unrevealed && (
          <p className="text-sm text-soft">
            {screen.paperNote
              ? "There are no findings, because too little was recorded at the tables that are over."
              : "There are no findings, because people made too few moves of their own at the tables that are over. Bots’ moves and timeouts don’t count."}
          </p>
        )}
      <Fold
        title={lead ? `Table by table: ${lead.title}` : "Table by table"}
        openAtFirst={playing > 0 || findings.length === 0}
      >
        {lead && <Question chart={lead} />}
        <div className={GRID}>
          {tables.map((table) => (
            <TableCard key={table.number} place={{ ...place, table: table.number }} table={table} />
          ))}
        </div>
      </Fold>
    </>
  );
}

/** `children` is a note on how to read what follows. */
function Heading({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <header className="col-span-full flex flex-wrap items-baseline gap-x-4 pt-2">
      <h2 className="text-xl">{title}</h2>
      <p className="text-sm text-soft">{children}</p>
    </header>
  );
}

function FindingCard({ place, finding }: { place: Place; finding: Finding }): ReactNode {
  return (
    <ChartCard place={place} chart={finding.chart}>
      <FindingNotes notes={finding.notes} />
    </ChartCard>
  );
}

function TableCard({ place, table }: { place: Place; table: TableDebrief }): ReactNode {
  const [chart] = table.charts;
  return (
    <article aria-label={`Table ${table.number}`} className="panel min-w-0 p-4">
      <header className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
        <h3 className="font-display text-lg font-semibold">
          <Link href={addressOf(place)} className="flex items-center hover:text-accent">
            Table {table.number}
            <ChevronRight className="size-5 text-soft" />
          </Link>
        </h3>
        {table.paperNote && <PaperTag />}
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
