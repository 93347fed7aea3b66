"use client";

// The controls for all tables, or for one.

import { Bell, Megaphone, Pause, Play } from "lucide-react";
import { useState, type ReactNode } from "react";
import { classClock } from "@/app/_live/class-clock";
import { Button } from "@/app/_ui/controls/button";
import { ConfirmButton, ConfirmDialog } from "@/app/_ui/controls/confirm-button";
import { TimeLeft } from "@/app/_ui/time/countdown";
import { Menu, type MenuItem } from "@/app/_ui/controls/menu";
import { Tag } from "@/app/_ui/controls/tag";
import { TextDialog } from "@/app/_ui/controls/text-dialog";
import { toast } from "@/app/_ui/controls/toasts";
import { sentenceCase } from "@/app/_ui/words";
import { PACES } from "@/lib/engine/pace";
import type { WatchedTable } from "@/lib/live/console/console-screen";
import { LONGEST_MESSAGE } from "@/lib/tables/limits";
import type { InstructorCommand } from "@/lib/tables/requests";
import { useConsole } from "../console";
import { RevealButton } from "../reveal-button";
import { SecretsButton } from "./secrets-button";

interface ControlsProps {
  title: ReactNode;
  tables: WatchedTable[];
  /** A table's id, or null for all. */
  target: string | null;
  children?: ReactNode;
}

export function Controls({ title, tables, target, children }: ControlsProps): ReactNode {
  const { id, activity, control } = useConsole();
  const [asking, setAsking] = useState<"announce" | "pause" | "stop" | null>(null);
  const close = (): void => setAsking(null);
  const sendCommand = (wanted: InstructorCommand, done?: string): void =>
    void control(target, wanted).then((taken) => taken && done && toast(done));

  const playing = tables.filter(({ status }) => status === "playing");
  const timed = playing.filter(({ onPaper }) => !onPaper);
  const paused = playing.filter(({ pause }) => pause !== null).length;
  const allPaused = paused > 0 && paused === playing.length;
  const { clock, lastRound } = classClock(tables);
  const where = target === null ? "every table" : "this table";

  const lastRoundMeans = activity?.game.freeForm
    ? `There is a short last call for signatures at ${where}, and then the game ends.`
    : `The round in hand is finished at ${where}, and then the game ends.`;

  const adding = (to: "clock" | "question", minutes: number, what: string): MenuItem => ({
    label: `Add ${what}`,
    onPick: () => sendCommand({ type: "add-time", to, minutes }, `Added ${what}.`),
  });
  const more: MenuItem[] = [
    { label: "Pause with a message…", onPick: () => setAsking("pause") },
    ...(playing.some((table) => table.clock) ? [adding("clock", 5, "5 minutes to the clock")] : []),
    ...(playing.some(({ pace }) => pace !== "off")
      ? [adding("question", 1, "1 minute to the open question")]
      : []),
    ...(timed.length > 0 ? PACES : []).map((pace) => ({
      label: pace === "off" ? "Timers off" : `${sentenceCase(pace)} pace`,
      current: timed.every((table) => table.pace === pace),
      onPick: () =>
        sendCommand(
          { type: "set-pace", pace },
          pace === "off" ? "Timers are off." : `The pace is now ${pace}.`,
        ),
    })),
    { label: "Stop now…", onPick: () => setAsking("stop") },
  ];

  return (
    <div className="flex flex-wrap items-center gap-2">
      <h2 className="flex items-center gap-2 pl-1 text-xl">{title}</h2>
      <p className="mr-auto flex items-center gap-3 px-2 text-sm text-soft">
        {target === null && (
          <span>{`${playing.length} of ${tables.length} ${allPaused ? "paused" : "playing"}`}</span>
        )}
        {clock && (
          <span className="font-semibold text-ink">
            <TimeLeft deadline={clock} /> left
          </span>
        )}
        {lastRound && <Tag tone="call">Last round</Tag>}
      </p>
      {children}
      <SecretsButton />
      {target === null && activity?.awaitsReveal && (
        <RevealButton sessionId={id} activity={activity.number} playing={playing.length} />
      )}
      <Button onClick={() => setAsking("announce")}>
        <Megaphone />
        Announce
      </Button>
      {playing.length > 0 && (
        <>
          <ConfirmButton
            disabled={lastRound}
            question="Call the last round?"
            consequence={`${lastRoundMeans} This cannot be taken back.`}
            confirmLabel="Call the last round"
            onConfirm={() => sendCommand({ type: "last-round" })}
          >
            <Bell />
            Last round
          </ConfirmButton>
          {allPaused ? (
            <Button tone="primary" className="w-26" onClick={() => sendCommand({ type: "resume" })}>
              <Play />
              Resume
            </Button>
          ) : (
            <Button className="w-26" onClick={() => sendCommand({ type: "pause", text: null })}>
              <Pause />
              Pause
            </Button>
          )}
          <Menu label="More" items={more} />
        </>
      )}

      {asking === "announce" && (
        <TextDialog
          title={`Announce to ${where}`}
          label="Announcement"
          maxLength={LONGEST_MESSAGE}
          submitLabel="Announce"
          onSubmit={(text) => control(target, { type: "announce", text })}
          onClose={close}
        />
      )}
      {asking === "pause" && (
        <TextDialog
          title={`Pause ${where}`}
          label="Message"
          hint="Students see it until you resume."
          maxLength={LONGEST_MESSAGE}
          submitLabel="Pause"
          onSubmit={(text) => control(target, { type: "pause", text })}
          onClose={close}
        />
      )}
      {asking === "stop" && (
        <ConfirmDialog
          question={`Stop ${where} now?`}
          consequence="The game ends where it stands, with no winner. What has been played stays in the debrief. This cannot be taken back."
          confirmLabel="Stop now"
          onConfirm={() => sendCommand({ type: "stop" })}
          onClose={close}
        />
      )}
    </div>
  );
}
