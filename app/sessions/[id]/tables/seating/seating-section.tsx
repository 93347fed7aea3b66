import { sumBy } from "es-toolkit";
import { Scale, Shuffle } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { Empty } from "@/app/_ui/controls/scroller";
import type { About } from "@/lib/engine/game";
import { counted } from "@/lib/engine/phrase";
import type { Settings } from "@/lib/sessions/launch/settings";
import { SAMPLE_TABLES } from "@/lib/sessions/limits";
import { unusedNumber } from "@/lib/sessions/seating/plan";
import { remarksOn, remarksOnAbsent } from "@/lib/sessions/seating/remarks";
import { botsBeside } from "@/lib/sessions/seating/table-sizes";
import { useConsole } from "../../console";
import { KeepApart } from "./keep-apart";
import { LaunchButton } from "../launch-button";
import { ReadyCheckButton, ReadyCount } from "../ready-check";
import { SeatingPlan } from "./seating-plan";
import { rolesLeft } from "./casting";
import type { MethodChoice, Seating } from "./use-seating";
import { ZoomButton } from "./zoom-button";

const SAMPLE_SIZES = [1, 3, SAMPLE_TABLES, 12, 30, 100];

const METHODS: Record<MethodChoice, string> = {
  random: "At random",
  group: "By group",
  "new-partners": "With new partners",
  table: "By table number",
  "on-the-day": "On the day, as they come",
};

interface SeatingSectionProps {
  offer: { id: string; about: About };
  settings: Settings;
  seating: Seating;
  /** These are the whole list's tables, which cannot be launched. */
  inAdvance?: boolean;
  /** Offered while nobody is here. */
  planAhead?: ReactNode;
  /** Shown above the tools. */
  children?: ReactNode;
}

export function SeatingSection({
  offer,
  settings,
  seating,
  inAdvance,
  planAhead,
  children,
}: SeatingSectionProps): ReactNode {
  const { about } = offer;
  const { simulated, people, answers } = useConsole();
  const { casting } = seating;
  const [leastTables, setLeastTables] = useState(simulated ? SAMPLE_TABLES : 0);
  const tables = new Map(seating.tables);
  while (tables.size < leastTables) tables.set(unusedNumber(tables), []);

  const { students, paper } = seating;
  const away = people.filter(({ id }) => !students.some((student) => student.id === id));
  const remarks = [
    ...seating.remarks,
    ...remarksOn(seating.tables, seating.wishes),
    ...(simulated || inAdvance ? [] : remarksOnAbsent(away)),
  ];
  const bots = sumBy([...tables], ([number, table]) =>
    paper?.tables.includes(number)
      ? 0
      : (rolesLeft(casting, table) ?? botsBeside(table.length, seating.wishes.seats)),
  );
  const launch = { game: offer.id, settings, casting, paper: paper?.tables };
  return (
    <section className="flex min-w-0 flex-col gap-2.5 md:sticky md:top-3">
      <div className="flex flex-wrap items-center gap-3 bg-paper md:sticky md:top-0 md:z-10">
        <h2 className="text-2xl">
          {tables.size === 0 ? "The tables" : counted(tables.size, "table")}
        </h2>
        <p className="mr-auto text-sm text-soft">
          {tables.size > 0 &&
            `${counted(students.length, "student")}, ${bots === 0 ? "no bots" : counted(bots, "bot")}`}
        </p>
        {simulated && (
          <select
            aria-label="Number of tables"
            className="field px-2 py-1.5 text-sm"
            value={leastTables}
            onChange={({ target }) => setLeastTables(Number(target.value))}
          >
            {SAMPLE_SIZES.map((count) => (
              <option key={count} value={count}>
                {counted(count, "table")}
              </option>
            ))}
          </select>
        )}
        {!simulated && !inAdvance && (students.length > 0 || answers.ready) && <ReadyCheckButton />}
        <LaunchButton
          {...launch}
          tone="primary"
          size="large"
          disabled={tables.size === 0 || inAdvance}
          tables={() => tables}
        >
          {`Launch ${about.title}`}
        </LaunchButton>
      </div>
      {answers.ready && !inAdvance && (
        <ReadyCount students={students}>
          <LaunchButton {...launch} tables={seating.ofTheReady}>
            {`Launch with the ${students.filter(({ ready }) => ready).length} ready`}
          </LaunchButton>
        </ReadyCount>
      )}
      {children}
      {(!simulated || students.length > 1) && <Tools seating={seating} />}
      {tables.size === 0 ? (
        <div className="flex flex-col items-center rounded-xl border border-dashed border-soft/50 py-24">
          <Empty>
            Nobody is here yet. Show the code in the Lobby, and tables form here as students join.
          </Empty>
          {planAhead}
        </div>
      ) : (
        <SeatingPlan
          tables={tables}
          wishes={seating.wishes}
          casting={casting}
          paper={paper}
          onPlace={seating.place}
        />
      )}
      {/* Under the tables, which then never shift, and in sight however many there are. */}
      <div className="bottom-0 flex flex-col rounded-xl border bg-well px-3 py-1.5 text-sm empty:hidden md:sticky">
        {remarks.map((remark) => (
          <p key={remark}>{remark}</p>
        ))}
      </div>
    </section>
  );
}

function Tools({ seating }: { seating: Seating }): ReactNode {
  const { invited, tables, wishes, casting } = seating;
  const { method } = wishes;
  const free = method === "random" || method === "new-partners";
  return (
    <div className="flex flex-wrap items-center gap-2">
      <select
        aria-label="How to seat"
        className="field h-9 px-2 py-0 text-sm"
        value={method}
        onChange={({ target }) => seating.setMethod(target.value as MethodChoice)}
      >
        {seating.methods.map((value) => (
          <option key={value} value={value}>
            {METHODS[value]}
          </option>
        ))}
      </select>
      {casting?.setByHand && (
        <select
          aria-label="How to give roles"
          className="field h-9 px-2 py-0 text-sm"
          value={casting.byHand ? "hand" : "lot"}
          onChange={({ target }) => casting.setByHand?.(target.value === "hand")}
        >
          <option value="lot">Roles by lot</option>
          <option value="hand">Roles by hand</option>
        </select>
      )}
      {free && seating.shuffle && tables.size > 1 && (
        <Button onClick={seating.shuffle}>
          <Shuffle />
          Shuffle
        </Button>
      )}
      {seating.evenOut && (
        <Button onClick={seating.evenOut}>
          <Scale />
          Use fewer bots
        </Button>
      )}
      <span className="mr-auto" />
      {invited.length > 1 && <KeepApart seating={seating} />}
      {invited.length > 0 && <ZoomButton label="Zoom rooms" tables={seating.promise} />}
    </div>
  );
}
