import { Ellipsis } from "lucide-react";
import { useState, type ReactNode } from "react";
import { send } from "@/app/_live/send";
import { Button } from "@/app/_ui/controls/button";
import { ConfirmButton } from "@/app/_ui/controls/confirm-button";
import { SeatName } from "@/app/_ui/table/seats";
import { Tag } from "@/app/_ui/controls/tag";
import type { Seat } from "@/lib/engine/seat";
import type { WatchedTable } from "@/lib/live/console/console-screen";
import type { InstructorCommand } from "@/lib/tables/requests";
import { giveSeat } from "../../actions";
import { useConsole } from "../../console";
import { PersonDialog } from "../../people/person-dialog";
import { ANSWERING } from "../need-wording";

export function Players({ table }: { table: WatchedTable }): ReactNode {
  const { id, people, control } = useConsole();
  const [opened, setOpened] = useState<string | null>(null);
  const sendCommand = (wanted: InstructorCommand) => () => void control(table.id, wanted);
  const playing = table.status === "playing";
  const unseated = playing ? people.filter(({ here, table }) => here && table === null) : [];
  const give = (person: string, seat: Seat) => () =>
    void send((commandId) => giveSeat(id, { id: commandId, table: table.id, seat, person }));
  return (
    <>
      <ul aria-label="Players" className="min-h-0 divide-y overflow-y-auto px-1 text-sm">
        {table.occupants.map(({ name, bot }, index) => {
          const seat = index + 1;
          const muted = table.muted.includes(seat);
          const awaited = table.awaited.includes(seat);
          const person = bot ? undefined : people.find((each) => each.name === name);
          return (
            <li key={seat} aria-label={name} className="flex flex-col gap-1.5 py-2">
              <div className="flex h-5 items-center justify-between gap-2">
                <SeatName seat={seat} className="font-medium" />
                <span className="flex items-center gap-1">
                  {awaited && <Tag tone="call">To answer</Tag>}
                  {person && (
                    <Button
                      size="small"
                      tone="quiet"
                      aria-label={`More for ${name}`}
                      title="Seat code, rename, remove"
                      onClick={() => setOpened(person.id)}
                    >
                      <Ellipsis />
                    </Button>
                  )}
                </span>
              </div>
              {bot && unseated.length > 0 && (
                <div className="flex flex-wrap gap-1">
                  {unseated.map((waiting) => (
                    <Button key={waiting.id} size="small" onClick={give(waiting.id, seat)}>
                      {`Seat ${waiting.name} here`}
                    </Button>
                  ))}
                </div>
              )}
              {!bot && !table.onPaper && (
                <div className="flex gap-1">
                  <ConfirmButton
                    size="small"
                    disabled={!awaited}
                    question={`Answer for ${name}?`}
                    consequence={ANSWERING}
                    confirmLabel="Answer for them"
                    onConfirm={sendCommand({ type: "answer-for", seat })}
                  >
                    Answer for
                  </ConfirmButton>
                  <Button
                    size="small"
                    disabled={!playing}
                    title="They can be given the seat back"
                    onClick={sendCommand({ type: "seat-bot", seat })}
                  >
                    Hand to a bot
                  </Button>
                  <Button
                    size="small"
                    tone={muted ? "bad" : "plain"}
                    onClick={sendCommand({ type: "mute", seat, muted: !muted })}
                  >
                    {muted ? "Unmute" : "Mute"}
                  </Button>
                </div>
              )}
            </li>
          );
        })}
      </ul>
      {opened && <PersonDialog personId={opened} onClose={() => setOpened(null)} />}
    </>
  );
}
