"use client";

import { BookOpenText, Send } from "lucide-react";
import { useRouter } from "next/navigation";
import { useEffect, useState, type ReactNode } from "react";
import { send } from "@/app/_live/send";
import { Button } from "@/app/_ui/controls/button";
import { ButtonLink } from "@/app/_ui/controls/button-link";
import { ConfirmButton } from "@/app/_ui/controls/confirm-button";
import { Dialog } from "@/app/_ui/controls/dialog";
import { Tag } from "@/app/_ui/controls/tag";
import { counted } from "@/lib/engine/phrase";
import { endReflection, returnMarks } from "./actions";
import { AssignmentForm, type FormStart } from "./assignment-form";

const REFRESH_MS = 10_000;

interface ProgressProps {
  start: FormStart;
  inClass: boolean;
  closed: boolean;
  returned: boolean;
  /** False for a session that came from a file, whose writing can only be read and marked. */
  inCourse: boolean;
  /** False on a paired device. */
  mayMark: boolean;
  counts: Record<"students" | "drafts" | "sent" | "late" | "marked" | "toMark", number>;
}

/** A refresh that cannot reach the app would leave the browser's error page, so it asks first. */
function useFreshCounts(isOn: boolean): void {
  const router = useRouter();
  useEffect(() => {
    if (!isOn) return;
    const refreshing = setInterval(() => {
      if (document.hidden) return;
      fetch("/api/health").then(
        ({ ok }) => ok && router.refresh(),
        () => undefined,
      );
    }, REFRESH_MS);
    return () => clearInterval(refreshing);
  }, [isOn, router]);
}

export function Progress({
  start,
  inClass,
  closed,
  returned,
  inCourse,
  mayMark,
  counts,
}: ProgressProps): ReactNode {
  const { sessionId } = start;
  const [changing, setChanging] = useState(false);
  useFreshCounts(!closed && !changing);
  const figures = {
    "Handed in": `${counts.sent} of ${counts.students}`,
    ...(closed ? { Late: counts.late } : { Drafts: counts.drafts }),
    Marked: counts.marked,
  };
  const isUnused = counts.sent + counts.drafts + counts.late + counts.marked === 0;
  return (
    <>
      <section aria-label="The question" className="panel space-y-3 p-4">
        <p dir="auto" className="text-lg wrap-anywhere whitespace-pre-wrap">
          {start.question}
        </p>
        <div className="flex flex-wrap items-center gap-2">
          <p className="mr-auto text-sm text-soft">
            {`${closed ? "Closed" : inClass ? "In class, until" : "Homework, due"} ${start.current}`}
          </p>
          {inCourse && (
            <Button onClick={() => setChanging(true)}>
              {closed ? "Change or reopen" : "Change"}
            </Button>
          )}
          {inCourse && isUnused && (
            <Button onClick={() => void send(() => endReflection(sessionId, "withdraw"))}>
              Withdraw
            </Button>
          )}
          {!closed && (
            <ConfirmButton
              question="Close the reflection now?"
              consequence="Every draft is handed in as it stands. You can reopen it."
              confirmLabel="Close it"
              onConfirm={() => void send(() => endReflection(sessionId, "close"))}
            >
              Close now
            </ConfirmButton>
          )}
        </div>
      </section>
      <section aria-label="Marking" className="panel space-y-4 p-4">
        <dl className="grid grid-cols-3 gap-3">
          {Object.entries(figures).map(([label, figure]) => (
            <div key={label}>
              <dt className="eyebrow">{label}</dt>
              <dd className="font-display text-2xl font-semibold">{figure}</dd>
            </div>
          ))}
        </dl>
        {mayMark && (
          <div className="flex flex-wrap items-center gap-2">
            <ButtonLink
              href={`/sessions/${sessionId}/reflections/read`}
              tone="primary"
              className="mr-auto"
            >
              <BookOpenText />
              Read and mark
            </ButtonLink>
            {returned && <Tag tone="good">Given back</Tag>}
            {returned && (
              <Button onClick={() => void send(() => returnMarks(sessionId, false))}>
                Hide the marks
              </Button>
            )}
            {!returned && inCourse && (
              <ConfirmButton
                question="Give the marks back?"
                consequence={`${counts.toMark > 0 ? `${counted(counts.toMark, "reflection")} still ${counts.toMark === 1 ? "has" : "have"} no mark. ` : ""}Each student sees their own mark and your comment through their private link, and any later change at once.`}
                confirmLabel="Give back"
                onConfirm={() => void send(() => returnMarks(sessionId, true))}
              >
                <Send />
                Give marks back
              </ConfirmButton>
            )}
          </div>
        )}
      </section>
      {changing && (
        <Dialog title="Change the reflection" onClose={() => setChanging(false)}>
          <AssignmentForm start={start} onDone={() => setChanging(false)} />
        </Dialog>
      )}
    </>
  );
}
