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
import { chime } from "./notices/chime";
import { PracticeButtons } from "./coach";
import { ExitContext } from "./exit";
import { Help, type KeyHelp } from "./help";

export function TopBar({ rules, keys }: { rules: ReactNode; keys: KeyHelp[] }): ReactNode {
  const table = useTable();
  const { game, stage, clock, lastRound, status, seat, simulated, handRaised, request } = table;
  const [open, setOpen] = useState<"rules" | "help" | null>(null);
  const sound = useSwitch("sound");
  const exit = use(ExitContext);
  const close = (): void => setOpen(null);
  useKeys({ "?": () => setOpen("help") });

  return (
    <header className="peer flex min-h-12 flex-wrap items-center gap-x-4 px-4 py-1 text-sm">
      <h1 className="text-base sm:text-lg">{tableTitle(table)}</h1>
      <SeatName seat={seat} className="max-w-44 font-medium max-md:hidden" />
      {simulated && <Tag>Simulated</Tag>}
      {/* On a wide screen the bar with the survey takes this place. */}
      <p className="ml-auto flex items-center gap-4 text-soft md:mr-auto xl:in-[:root:has([data-after-game])]:invisible">
        <span className="font-semibold text-ink">{stage}</span>
        {clock && (
          <span>
            <TimeLeft deadline={clock} /> left
          </span>
        )}
        {lastRound && status === "playing" && <Tag tone="call">Last round</Tag>}
      </p>
      <div className="-mr-2 ml-auto flex flex-wrap justify-end max-sm:-mx-2 max-sm:grow max-sm:justify-between">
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
            aria-label={handRaised ? "Lower hand" : "Raise hand"}
            onClick={() => void request({ type: "raise-hand", raised: !handRaised })}
          >
            <Hand />
            <span className="max-[23rem]:hidden">{handRaised ? "Lower hand" : "Raise hand"}</span>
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
        </Button>
        {!table.practice && exit}
      </div>
      {open === "rules" && (
        <Dialog title={`How to play ${game.title}`} wide onClose={close}>
          {rules}
          <p className="mt-5 text-xs text-soft">{game.credit}.</p>
        </Dialog>
      )}
      {open === "help" && <Help keys={keys} onClose={close} />}
    </header>
  );
}
