import { Bot, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { personalKey, useTable, type TableHandle } from "@/app/_games/screens";
import { Button } from "@/app/_ui/controls/button";
import { Dialog } from "@/app/_ui/controls/dialog";
import { PhraseText } from "@/app/_ui/table/seats";
import { useTabState } from "@/app/_ui/hooks/use-tab-state";
import { linesIn } from "@/app/_ui/table/journal-parts";
import { seatsIn } from "@/lib/engine/phrase";
import { atSeat } from "@/lib/engine/seat";

interface ArrivalProps {
  rules: ReactNode;
  /** How to see what only this seat knows, in a game that deals roles. */
  secretRole?: string;
}

type Closable = { onClose: () => void };

export function Arrival(props: ArrivalProps): ReactNode {
  const table = useTable();
  const { seat, seatChanges, occupants, status } = table;
  const [read, setRead] = useTabState(personalKey(table, "arrival"));
  const own = seatChanges.flatMap((change, index) => (change.seat === seat ? index : []));
  const latest = own.at(-1);
  if (latest === undefined || read === undefined || read === `${latest}`) return null;
  if (status !== "playing") return null;

  const dismiss = (): void => setRead(`${latest}`);
  const { player } = atSeat(occupants, seat);
  const left = own.findLast((index) => {
    const former = seatChanges[index]?.former;
    return former?.player === player && !former?.bot;
  });
  return left === undefined ? (
    <Briefing {...props} onClose={dismiss} />
  ) : (
    <WelcomeBack from={left + 1} to={latest} onClose={dismiss} />
  );
}

/** It opens with the table itself, so it interrupts nothing. */
function Briefing({ rules, secretRole, onClose }: ArrivalProps & Closable): ReactNode {
  const table = useTable();
  const before = earlierPerson(table);
  return (
    <Dialog title={`You are joining ${table.game.title} in mid-game`} wide onClose={onClose}>
      <div className="mb-4 flex flex-wrap items-center gap-3 rounded-xl bg-call p-3">
        <div className="min-w-56 flex-1 space-y-1">
          <p>
            You take over{" "}
            <bdi translate="no">{before ? `the seat of ${before}` : "a bot’s seat"}</bdi>, with its
            cards, its standing and its alliances.
            {before && " What was written to them in private stays with them, and shows as “…”."}
          </p>
          {secretRole && <p className="font-semibold">{secretRole}</p>}
        </div>
        <Button tone="primary" onClick={onClose}>
          Go to the table
        </Button>
      </div>
      {rules}
    </Dialog>
  );
}

function earlierPerson({ seat, seatChanges }: TableHandle): string | undefined {
  return seatChanges.findLast((change) => change.seat === seat && !change.former.bot)?.former.name;
}

/** `from` and `to` are the first and last lineups without them. Like an announcement, it moves nothing. */
function WelcomeBack({ from, to, onClose }: { from: number; to: number } & Closable): ReactNode {
  const { journal, seat } = useTable();
  const [open, setOpen] = useState(false);
  const lines = linesIn(journal)
    .filter(({ lineup, topic }) => lineup >= from && lineup <= to && topic !== "control")
    .filter(({ text }) => seatsIn(text).includes(seat));
  return (
    <div
      role="status"
      className="fixed inset-x-3 top-1 z-40 mx-auto flex max-w-2xl animate-rise items-center gap-2 rounded-xl bg-accent py-1 pr-1 pl-3 text-sm text-on-accent shadow-lifted phone:inset-x-2 phone:top-0.5 phone:py-0 phone:pr-0"
    >
      <Bot aria-hidden className="size-5 shrink-0" />
      <p className="flex-1 leading-tight font-medium">A bot sat in while you were away.</p>
      <Button className="text-ink" onClick={() => setOpen(true)}>
        What it did
      </Button>
      <Button tone="primary" aria-label="Dismiss" onClick={onClose}>
        <X />
      </Button>
      {open && (
        <Dialog title="While you were away" onClose={onClose}>
          <p className="mb-3 text-soft">
            A bot only answers questions and plays turns. It makes no trade, promise or alliance.
            {lines.length === 0 && " Nothing has been shown of your seat since you left."}
          </p>
          <ol className="flex flex-col gap-1.5 wrap-anywhere">
            {lines.map(({ text, lineup }, index) => (
              <li key={index}>
                <PhraseText phrase={text} lineup={lineup} />
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </div>
  );
}
