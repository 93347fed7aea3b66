import { BookOpen, CircleHelp, Hand, Volume2, VolumeX } from "lucide-react";
import { use, useState, type ReactNode } from "react";
import { tableTitle, useTable } from "@/app/_games/screens";
import { Button } from "@/app/_ui/controls/button";
import { TimeLeft } from "@/app/_ui/time/countdown";
import { setSwitch, useSwitch } from "@/app/_ui/hooks/device-switch";
import { Dialog } from "@/app/_ui/controls/dialog";
import { SeatName } from "@/app/_ui/table/seats";
import { Tag } from "@/app/_ui/controls/tag";
import { useKeys } from "@/app/_ui/hooks/use-keys";
import { onDemand, OPENING } from "@/app/_ui/page/on-demand";
import { chime } from "./notices/chime";
import { PracticeButtons } from "./coach";
import { usePhone } from "./phone/use-phone";
import { ExitContext } from "./exit";
import type { KeyHelp } from "./help";
import { SheetButtons } from "./phone/sheet-buttons";
import { TableMenu } from "./phone/table-menu";

const Help = onDemand(() => import("./help"), OPENING);

interface TopBarProps {
  rules: ReactNode;
  keys: KeyHelp[];
  menu: ReactNode;
}

export function TopBar({ rules, keys, menu }: TopBarProps): ReactNode {
  const table = useTable();
  const { game, stage, clock, lastRound, status, seat, simulated, handRaised, request } = table;
  const [open, setOpen] = useState<"rules" | "help" | null>(null);
  const sound = useSwitch("sound");
  const phone = usePhone();
  const exit = use(ExitContext);
  const close = (): void => setOpen(null);
  useKeys({ "?": () => setOpen("help") });

  return (
    <header className="peer flex min-h-12 flex-wrap items-center gap-x-4 px-4 py-1 text-sm phone:relative phone:shrink-0 phone:flex-nowrap phone:gap-0 phone:py-0 phone:pr-1 phone:pl-3">
      <div className="contents min-w-0 flex-1 whitespace-nowrap phone:block">
        <h1 className="text-base sm:text-lg phone:truncate phone:text-sm">{tableTitle(table)}</h1>
        <SeatName seat={seat} className="max-w-44 font-medium max-md:hidden phone:hidden" />
        {simulated && (
          <span className="flex phone:hidden">
            <Tag>Simulated</Tag>
          </span>
        )}
        {/* On a wide screen the bar with the survey takes this place. */}
        <p className="ml-auto flex items-center gap-4 text-soft md:mr-auto xl:in-[:root:has([data-after-game])]:invisible phone:gap-2 phone:text-xs">
          <span className="truncate font-semibold text-ink">{stage}</span>
          {clock && (
            <span>
              <TimeLeft deadline={clock} /> left
            </span>
          )}
          {lastRound && status === "playing" && <Tag tone="call">Last round</Tag>}
        </p>
      </div>
      <SheetButtons />
      <TableMenu>
        <Button tone="quiet" onClick={() => setOpen("rules")}>
          <BookOpen />
          Rules
        </Button>
        <Button tone="quiet" onClick={() => setOpen("help")}>
          <CircleHelp />
          Help
        </Button>
        {table.practice ? (
          <PracticeButtons />
        ) : (
          <Button
            tone={handRaised ? "primary" : "quiet"}
            onClick={() => void request({ type: "raise-hand", raised: !handRaised })}
          >
            <Hand />
            <span>{handRaised ? "Lower hand" : "Raise hand"}</span>
          </Button>
        )}
        <Button
          tone="quiet"
          aria-label="Sound"
          title={`Sound is ${sound ? "on" : "off"}`}
          aria-pressed={sound}
          onClick={() => {
            setSwitch("sound", !sound);
            chime();
          }}
        >
          {sound ? <Volume2 /> : <VolumeX />}
          <span className="hidden phone:inline">{`Sound is ${sound ? "on" : "off"}`}</span>
        </Button>
        {phone && menu}
        {!table.practice && exit}
      </TableMenu>
      {open === "rules" && (
        <Dialog title={`How to play ${game.title}`} wide onClose={close}>
          {rules}
          <p className="mt-5 text-xs text-soft">{game.credit}.</p>
        </Dialog>
      )}
      {open === "help" && (
        <Dialog title="Help" onClose={close}>
          <Help keys={keys} />
        </Dialog>
      )}
    </header>
  );
}
