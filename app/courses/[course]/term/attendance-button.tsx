"use client";

import clsx from "clsx";
import { Check, Minus, X } from "lucide-react";
import { startTransition, useOptimistic, type ReactNode } from "react";
import { send } from "@/app/_live/send";
import { setAttendance } from "./actions";

interface AttendanceButtonProps {
  courseId: string;
  session: string;
  person: string;
  label: string;
  attended: boolean;
  corrected: boolean;
  /** Nobody is absent from a session that has not been held. */
  held: boolean;
}

export function AttendanceButton({
  courseId,
  session,
  person,
  label,
  corrected,
  held,
  ...stored
}: AttendanceButtonProps): ReactNode {
  const [attended, show] = useOptimistic(stored.attended);
  const toggle = (): void =>
    startTransition(async () => {
      show(!attended);
      await send(() => setAttendance(courseId, { session, person, attended: !attended }));
    });
  const Icon = attended ? Check : held ? X : Minus;
  return (
    <button
      type="button"
      role="checkbox"
      aria-checked={attended}
      aria-label={label}
      title={corrected ? "Corrected by you" : undefined}
      onClick={toggle}
      className={clsx(
        "grid size-7 shrink-0 place-items-center rounded-md border hover:bg-well pointer-coarse:size-11",
        attended ? "text-good" : held ? "text-bad" : "text-soft",
        corrected ? "border-dashed border-current" : "border-transparent",
      )}
    >
      <Icon className="size-4" />
    </button>
  );
}
