import { Upload } from "lucide-react";
import { useRouter } from "next/navigation";
import { useRef, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { DialogButton } from "@/app/_ui/controls/dialog";
import { Problem } from "@/app/_ui/controls/fields";
import { toast } from "@/app/_ui/controls/toasts";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import { LIMITS, tooLarge } from "@/lib/archive/limits";
import { refuse, type Result } from "@/lib/engine/result";

async function upload(file: File, courseId?: string): Promise<Result<string>> {
  if (file.size > LIMITS.session.packed) return refuse(tooLarge("session", "packed"));
  const response = await fetch(`/sessions/import${courseId ? `?course=${courseId}` : ""}`, {
    method: "POST",
    body: file,
  });
  if (response.status === 413)
    return refuse(
      "A proxy in front of this app refused the file as too large. Tell whoever runs it.",
    );
  if (response.status >= 500) return refuse("The session could not be stored. Try again.");
  return (await response.json()) as Result<string>;
}

interface ImportProps {
  /** The course that it is to go in, whatever its file says. */
  courseId?: string;
}

export function ImportButton({ courseId }: ImportProps): ReactNode {
  return (
    <DialogButton
      tone="quiet"
      heading="Import a session"
      label={
        <>
          <Upload />
          Import
        </>
      }
    >
      <ImportForm courseId={courseId} />
    </DialogButton>
  );
}

function ImportForm({ courseId }: ImportProps): ReactNode {
  const router = useRouter();
  const picker = useRef<HTMLInputElement>(null);
  const { problem, pending, attempt } = useAttempt();

  function open(sessionId: string): void {
    toast("The session is imported.");
    router.push(`/sessions/${sessionId}`);
  }

  return (
    <div className="flex flex-col gap-4">
      <p className="text-soft">
        Choose a file that was saved with Export, here or in another Corner Office. It becomes a new
        session of yours, with a new code, and changes no other.
        {courseId &&
          " Its students are matched to this course’s by e-mail address, and you can match the rest under Students. A copy of one of its own sessions stays outside the course, so that nothing counts twice."}
      </p>
      {/* Any name is taken, since a file may have been renamed. */}
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) attempt(() => upload(file, courseId), open);
          target.value = "";
        }}
      />
      <Problem>{problem}</Problem>
      <Button
        tone="primary"
        className="self-end"
        disabled={pending}
        onClick={() => picker.current?.click()}
      >
        {pending ? "Importing…" : "Choose a file"}
      </Button>
    </div>
  );
}
