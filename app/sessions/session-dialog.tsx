import type { ReactNode } from "react";
import { send } from "@/app/_live/send";
import { ConfirmDialog } from "@/app/_ui/controls/confirm-button";
import type { CourseSummary } from "@/lib/courses/listing";
import { counted } from "@/lib/engine/phrase";
import type { SessionSummary } from "@/lib/sessions/listing";
import { archiveSession, duplicateSession, labelSession, removeSession } from "./actions";
import { LabelsDialog } from "./labels-dialog";
import { ShareDialog } from "./share-dialog";

export type Task = "label" | "duplicate" | "share" | "archive" | "delete";

interface SessionDialogProps {
  task: Task;
  session: SessionSummary;
  /** The instructor's own, to choose from. */
  courses: CourseSummary[];
  onClose: () => void;
}

export function SessionDialog({ task, ...props }: SessionDialogProps): ReactNode {
  const { session, onClose } = props;
  const { id, title } = session;
  switch (task) {
    case "label":
      return (
        <LabelsDialog
          {...props}
          heading={session.course ? "Title, date and course" : "Title and course"}
          submitLabel="Save"
          save={(labels) => labelSession(id, labels)}
        />
      );
    case "duplicate":
      return (
        <LabelsDialog
          {...props}
          heading="Duplicate this session"
          isCopy
          lead="The copy has a new code, and the same game options, survey questions and class list. In a course, it has that course’s list. It has no results, and is not shared."
          submitLabel="Duplicate"
          save={(labels) => duplicateSession(id, labels)}
        />
      );
    case "share":
      return <ShareDialog session={session} onClose={onClose} />;
    case "archive":
      return (
        <ConfirmDialog
          question="Stop its games, and archive it?"
          consequence={`Tables are still playing in “${title}”. They stop where they are, and cannot go on. You can still debrief them.`}
          confirmLabel="Stop and archive"
          onConfirm={() => void send(() => archiveSession(id, true))}
          onClose={onClose}
        />
      );
    case "delete":
      return (
        <ConfirmDialog
          question="Delete this session for good?"
          consequence={whatGoes(session)}
          confirmLabel="Delete for good"
          onConfirm={() => void send(() => removeSession(id))}
          onClose={onClose}
        />
      );
  }
}

function whatGoes(session: SessionSummary): string {
  const { title, code, course, people, games, marks, unfinished, assistants } = session;
  const contents = [
    !course && people > 0 && `the list of ${counted(people, "student")}`,
    games.length > 0 &&
      `${counted(games.length, "game")} with every move, message, survey answer and report`,
  ].filter(Boolean);
  return [
    `“${title}” (${code}) goes${contents.length > 0 ? `, and with it ${contents.join(" and ")}` : ""}.`,
    marks > 0 && `Its reflections go, with the ${counted(marks, "mark")} that you gave them.`,
    course &&
      games.length > 0 &&
      `Its marks for taking part go, which changes the totals in “${course}”.`,
    unfinished && "Its unfinished games end at once.",
    assistants.length > 0 && "Its assistants lose it too.",
    "This cannot be undone. To keep it out of the way instead, archive it.",
  ]
    .filter(Boolean)
    .join(" ");
}
