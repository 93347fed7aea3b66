import { ClipboardPaste } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { Dialog } from "@/app/_ui/controls/dialog";
import { Problem } from "@/app/_ui/controls/fields";
import { Form } from "@/app/_ui/controls/form";
import { toast } from "@/app/_ui/controls/toasts";
import { pastePoints } from "@/lib/cases/draft/paste";
import type { Place } from "@/lib/cases/draft/paste-places";
import { counted } from "@/lib/engine/phrase";
import { useEditing } from "./editing";

/** With a `start`, it was pasted into that cell and refused, and is shown to be put right. */
export type Clipping = { text: string; start?: Place; problem: string | null };

const EXAMPLE = `Issue\tOption\tBuyer\tSeller
Start\tMarch\t20\t0
\tMay\t0\t40
No deal\t\t10\t15`;

/** The function gives the cause if nothing was pasted, or else null. */
export function usePaste(): (text: string, start?: Place) => string | null {
  const { draft, edit } = useEditing();
  return (text, start) => {
    const pasted = pastePoints(draft, text, start);
    if (!pasted.ok) return pasted.reason;
    edit((next) => Object.assign(next, pasted.value.draft));
    toast(`Filled in ${counted(pasted.value.count, "cell")}.`);
    return null;
  };
}

export function PasteButton({ onClick }: { onClick: () => void }): ReactNode {
  return (
    <Button onClick={onClick}>
      <ClipboardPaste />
      Paste from a spreadsheet
    </Button>
  );
}

export function PasteDialog(props: { clipping: Clipping; onClose: () => void }): ReactNode {
  const { clipping, onClose } = props;
  const paste = usePaste();
  const [problem, setProblem] = useState(clipping.problem);
  return (
    <Dialog title="Paste points" onClose={onClose}>
      <Form
        className="flex flex-col gap-3"
        onSubmit={(fields) => {
          const cause = paste(String(fields.get("points")), clipping.start);
          if (cause) setProblem(cause);
          else onClose();
        }}
      >
        <p className="text-sm text-soft">
          Copy a table with a row for each option and a column for each role. Headings and row
          labels are matched by name. In an empty case, a table like the example also sets up the
          roles and issues.
        </p>
        <textarea
          name="points"
          aria-label="Your table"
          rows={9}
          wrap="off"
          className="field font-mono text-sm [tab-size:12]"
          placeholder={EXAMPLE}
          defaultValue={clipping.text}
        />
        <div className="wrap-anywhere">
          <Problem>{problem}</Problem>
        </div>
        <Button type="submit" tone="primary" className="self-end">
          Fill in the points
        </Button>
      </Form>
    </Dialog>
  );
}
