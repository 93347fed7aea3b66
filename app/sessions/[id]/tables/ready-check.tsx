import { Hand } from "lucide-react";
import type { PropsWithChildren, ReactNode } from "react";
import { send } from "@/app/_live/send";
import { Button } from "@/app/_ui/controls/button";
import { someOf } from "@/lib/sessions/seating/remarks";
import { useConsole } from "../console";
import { callStudents } from "./actions";
import type { Student } from "./seating/use-seating";

export function ReadyCheckButton(): ReactNode {
  const { id, answers } = useConsole();
  const open = answers.ready === null;
  return (
    <Button onClick={() => void send(() => callStudents(id, { about: "ready", open }))}>
      <Hand />
      <span>{open ? "Ready check" : "End the check"}</span>
    </Button>
  );
}

/** `children` launch without those who have not answered. */
export function ReadyCount({
  students,
  children,
}: PropsWithChildren<{ students: Student[] }>): ReactNode {
  const awaited = students.filter(({ ready }) => !ready).map(({ name }) => name);
  const ready = students.length - awaited.length;
  return (
    <div className="flex min-h-12 items-center gap-3 rounded-xl bg-call py-1.5 pr-1.5 pl-3 text-sm max-sm:flex-wrap">
      <p role="status" className="font-semibold whitespace-nowrap">
        {`${ready} of ${students.length} ready`}
      </p>
      <p className="mr-auto line-clamp-2 leading-tight">
        {awaited.length > 0 && `Waiting for ${someOf(awaited)}.`}
      </p>
      {ready > 0 && awaited.length > 0 && children}
    </div>
  );
}
