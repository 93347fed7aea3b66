"use client";

import { useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { Dialog } from "@/app/_ui/controls/dialog";
import { Problem, TextField } from "@/app/_ui/controls/fields";
import { Form } from "@/app/_ui/controls/form";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import type { Marking } from "@/lib/courses/marks/marking";
import { chooseMarking } from "./actions";
import { PARTS } from "./parts";

interface MarkingProps {
  courseId: string;
  marking: Marking;
  sessions: { id: string; label: string }[];
}

export function MarkingButton(props: MarkingProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>What counts</Button>
      {open && <MarkingDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function MarkingDialog({
  courseId,
  marking,
  sessions,
  onClose,
}: MarkingProps & { onClose: () => void }): ReactNode {
  const { problem, pending, attempt } = useAttempt();
  function save(fields: FormData): void {
    const sent = {
      title: fields.get("title"),
      weights: Object.fromEntries(PARTS.map(({ part }) => [part, Number(fields.get(part))])),
      leftOut: sessions.map(({ id }) => id).filter((id) => !fields.getAll("counts").includes(id)),
    };
    attempt(() => chooseMarking(courseId, sent), onClose);
  }
  return (
    <Dialog title="What counts" onClose={onClose}>
      <Form className="flex flex-col gap-4" onSubmit={save}>
        <p className="text-sm text-soft">Give each a weight. They need not add up to 100.</p>
        {PARTS.map(({ part, label, hint }) => (
          <label key={part} className="flex items-center gap-4">
            <span className="flex-1">
              <span className="block font-medium">{label}</span>
              <span className="text-sm text-soft">{hint}</span>
            </span>
            <input
              name={part}
              type="number"
              min={0}
              max={100}
              defaultValue={marking.weights[part]}
              className="field w-20 text-right"
            />
          </label>
        ))}
        <TextField label="Its name in the gradebook" name="title" defaultValue={marking.title} />
        {sessions.length > 0 && (
          <details open={marking.leftOut.length > 0}>
            <summary className="cursor-pointer py-1 text-sm font-medium">
              Sessions that count
            </summary>
            {sessions.map(({ id, label }) => (
              <label key={id} className="flex min-h-9 items-center gap-2 text-sm wrap-anywhere">
                <input
                  type="checkbox"
                  name="counts"
                  value={id}
                  defaultChecked={!marking.leftOut.includes(id)}
                />
                {label}
              </label>
            ))}
          </details>
        )}
        <Problem>{problem}</Problem>
        <Button type="submit" tone="primary" className="self-end" disabled={pending}>
          Save
        </Button>
      </Form>
    </Dialog>
  );
}
