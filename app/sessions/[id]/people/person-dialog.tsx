"use client";

import { useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/button";
import { ConfirmButton } from "@/app/_ui/confirm-button";
import { TimeLeft } from "@/app/_ui/countdown";
import { Dialog } from "@/app/_ui/dialog";
import { Problem } from "@/app/_ui/fields";
import { useAttempt } from "@/app/_ui/use-attempt";
import { alphabetical } from "@/lib/engine/phrase";
import type { Attendee } from "@/lib/live/console-screen";
import { LONGEST_NAME } from "@/lib/sessions/limits";
import type { Change } from "@/lib/sessions/people";
import type { SeatCode } from "@/lib/sessions/seat-codes";
import { useConsole } from "../console";
import { changeAttendee, makeSeatCode } from "./actions";

interface PersonDialogProps {
  personId: string;
  onClose: () => void;
}

/** All that an instructor can do about one person. */
export function PersonDialog({ personId, onClose }: PersonDialogProps): ReactNode {
  const { id, people } = useConsole();
  const { attempt, problem } = useAttempt();
  const [seatCode, setSeatCode] = useState<SeatCode | null>(null);
  const person = people.find((each) => each.id === personId);
  if (!person) return null;
  const { name, standing, listed, extraTime } = person;
  const missing = people.filter((each) => each.standing === "expected");
  const change = (wanted: Change, then?: () => void): void =>
    attempt(() => changeAttendee(id, { person: personId, change: wanted }), then);

  return (
    <Dialog title={name} onClose={onClose}>
      <p className="-mt-1 mb-2 text-sm text-soft">{whereabouts(person)}</p>
      <Problem>{problem}</Problem>
      <div className="divide-y">
        {standing === "joined" && (
          <Row
            title="Move to another device"
            hint="A one-time code, which signs the old device out."
          >
            <Button
              onClick={() => attempt(() => makeSeatCode(id, { person: personId }), setSeatCode)}
            >
              {seatCode ? "New code" : "Make a seat code"}
            </Button>
            {seatCode && <ShownCode {...seatCode} />}
          </Row>
        )}
        <Row title="Name">
          <form
            className="flex gap-2"
            onSubmit={(event) => {
              event.preventDefault();
              const typed = new FormData(event.currentTarget).get("name") as string;
              change({ type: "rename", name: typed });
            }}
          >
            <input
              key={name}
              name="name"
              aria-label="Name"
              defaultValue={name}
              required
              maxLength={LONGEST_NAME}
              autoComplete="off"
              className="field w-52 min-w-0 py-1.5 text-sm"
            />
            <Button type="submit">Rename</Button>
          </form>
        </Row>
        {standing === "joined" && missing.length > 0 && (
          <Row title="Really someone on the list?" hint="They keep their seat and their moves.">
            <Identify missing={missing} onPick={(as) => change({ type: "identify", as })} />
          </Row>
        )}
        {standing !== "removed" && (
          <Row title="Longer timers" hint="Doubles every timer at their table. Nobody is told why.">
            <input
              type="checkbox"
              role="switch"
              aria-label="Longer timers"
              checked={extraTime}
              onChange={({ target }) => change({ type: "extra-time", on: target.checked })}
              className="size-6"
            />
          </Row>
        )}
        {standing === "joined" && listed && (
          <Row title="Picked by the wrong person?" hint="Signs them out, so its owner can pick it.">
            <Button onClick={() => change({ type: "release" }, onClose)}>Free the name</Button>
          </Row>
        )}
        {standing === "removed" ? (
          <Row title="Let them back in" hint="They get their seat back, if a bot still has it.">
            <Button tone="primary" onClick={() => change({ type: "readmit" }, onClose)}>
              Readmit
            </Button>
          </Row>
        ) : (
          <Row title="Remove from the session" hint="A bot takes any seat. You can readmit them.">
            <Button className="text-bad" onClick={() => change({ type: "remove" }, onClose)}>
              Remove
            </Button>
          </Row>
        )}
        <Row title="Erase their data" hint="Their name, words and answers go. Games still replay.">
          <ConfirmButton
            className="text-bad"
            question={`Erase ${name}?`}
            consequence="Their name, e-mail address, messages, survey answers and reports go from every game of this session. Their moves stay, under no name. This cannot be undone."
            confirmLabel="Erase for good"
            onConfirm={() => change({ type: "erase" }, onClose)}
          >
            Erase…
          </ConfirmButton>
        </Row>
      </div>
    </Dialog>
  );
}

function whereabouts({ standing, here, table, group }: Attendee): string {
  const state = { removed: "Removed", expected: "Has not joined", joined: here ? "Here" : "Away" };
  return [state[standing], table && `Table ${table}`, group && `Listed under ${group}`]
    .filter(Boolean)
    .join(" · ");
}

interface RowProps {
  title: string;
  hint?: string;
  children: ReactNode;
}

function Row({ title, hint, children }: RowProps): ReactNode {
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 py-3 last:pb-0">
      <div className="min-w-0 flex-1 basis-32">
        <p className="text-sm font-medium">{title}</p>
        {hint && <p className="text-xs text-soft">{hint}</p>}
      </div>
      {children}
    </div>
  );
}

function ShownCode({ code, until }: SeatCode): ReactNode {
  return (
    <div className="w-full rounded-lg bg-well p-3 text-center text-sm">
      <output
        aria-label="Seat code"
        translate="no"
        className="block text-4xl font-bold tracking-[0.15em] text-accent"
      >
        {code}
      </output>
      <p className="mt-1">They enter the class’s code first, then choose “I have a seat code”.</p>
      <p className="text-soft">
        It works once, for whoever types it first. Time left:{" "}
        <TimeLeft deadline={{ endsAt: until, ms: 0 }} />
      </p>
    </div>
  );
}

function Identify({
  missing,
  onPick,
}: {
  missing: Attendee[];
  onPick: (name: string) => void;
}): ReactNode {
  const [name, setName] = useState("");
  const names = missing.map((person) => person.name).sort(alphabetical);
  return (
    <div className="flex gap-2">
      <select
        aria-label="Their name on the list"
        value={name}
        onChange={({ target }) => setName(target.value)}
        className="field w-40 px-2 py-1.5 text-sm"
      >
        <option value="">Choose…</option>
        {names.map((each) => (
          <option key={each} value={each}>
            {each}
          </option>
        ))}
      </select>
      <Button disabled={!names.includes(name)} onClick={() => onPick(name)}>
        Match
      </Button>
    </div>
  );
}
