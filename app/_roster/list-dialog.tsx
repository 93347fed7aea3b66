import { Upload } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button, buttonClass } from "@/app/_ui/controls/button";
import { Dialog } from "@/app/_ui/controls/dialog";
import { Problem } from "@/app/_ui/controls/fields";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import { refuse, type Result } from "@/lib/engine/result";
import { CODE_PAGES, codePageOf } from "@/lib/sessions/roster/code-pages";
import type { Layout, Sheet } from "@/lib/sessions/roster/layout";
import { MOST_BYTES, MOST_MEGABYTES, TOO_LARGE } from "@/lib/sessions/roster/limits";

async function read(reader: string, list: File | string, language: string): Promise<Result<Sheet>> {
  const body = new Blob([list]);
  if (body.size > MOST_BYTES) return refuse(TOO_LARGE);
  const url = `${reader}?${typeof list === "string" ? "pasted" : `language=${language}`}`;
  return (await fetch(url, { method: "POST", body })).json() as Promise<Result<Sheet>>;
}

export interface PreviewProps {
  sheet: Sheet;
  onLayout: (layout: Layout) => void;
  onBack: () => void;
  onDone: () => void;
  /** About the file, to be shown under its people. */
  notes: ReactNode;
}

interface ListDialogProps {
  /** The address that reads a list into rows. */
  reader: string;
  lead: string;
  preview: (props: PreviewProps) => ReactNode;
  onClose: () => void;
}

/** Asks for a class list, as a file or pasted, and then shows its preview. */
export function ListDialog({
  reader,
  lead,
  preview: previewOf,
  onClose,
}: ListDialogProps): ReactNode {
  const [pasted, setPasted] = useState("");
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const { attempt, pending, problem } = useAttempt();
  const [file, setFile] = useState<File | null>(null);
  const [language, setLanguage] = useState<string>(
    () => (codePageOf(navigator.language) ?? CODE_PAGES[0]).languages[0],
  );
  function preview(list: File | string | undefined, savedIn = language): void {
    if (list === undefined) return;
    setFile(typeof list === "string" ? null : list);
    setLanguage(savedIn);
    attempt(() => read(reader, list, savedIn), setSheet);
  }

  // A workbook states its own encoding, but a text file needs the language to be chosen.
  const languages = file && !/\.xlsx$/i.test(file.name) && (
    <label className="flex flex-wrap items-center gap-x-2 text-sm text-soft">
      Letters look wrong? Choose the file’s language
      <select
        value={language}
        onChange={({ target }) => preview(file, target.value)}
        className="field w-auto max-w-full px-2 py-1 text-sm"
      >
        {CODE_PAGES.map(({ label, languages: [tag] }) => (
          <option key={tag} value={tag}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );

  return (
    <Dialog title="Class list" wide={sheet !== null} onClose={onClose}>
      {sheet ? (
        previewOf({
          sheet,
          onLayout: (layout) => setSheet({ ...sheet, layout }),
          onBack: () => setSheet(null),
          onDone: onClose,
          notes: (
            <>
              {languages}
              <Problem>{problem}</Problem>
            </>
          ),
        })
      ) : (
        <div className="flex flex-col gap-4">
          <p className="text-soft">{lead}</p>
          <label
            className="flex cursor-pointer flex-col items-center gap-2 rounded-xl border border-dashed border-soft/60 p-5 text-center outline-offset-2 outline-accent hover:bg-well has-focus-visible:outline-2"
            onDragOver={(event) => event.preventDefault()}
            onDrop={(event) => {
              event.preventDefault();
              preview(event.dataTransfer.files[0]);
            }}
          >
            <span className={buttonClass({ tone: "primary" })}>
              <Upload />
              Choose a file
            </span>
            <span className="text-sm text-balance text-soft">
              {`Or drop it here. Excel or CSV up to ${MOST_MEGABYTES} MB, as Canvas, Moodle, Blackboard, Brightspace or Google Classroom saves it.`}
            </span>
            <input
              type="file"
              className="sr-only"
              onChange={({ target }) => {
                preview(target.files?.[0]);
                // So that the same file can be chosen again, once it is mended.
                target.value = "";
              }}
            />
          </label>
          <label className="flex flex-col gap-1 text-sm font-medium">
            Or paste names
            <textarea
              rows={5}
              placeholder="One name a line, rows of a spreadsheet, or an e-mail’s recipients"
              value={pasted}
              onChange={({ target }) => setPasted(target.value)}
              className="field font-normal"
            />
          </label>
          <Problem>{problem}</Problem>
          {problem && languages}
          <Button
            className="self-end"
            disabled={pending || pasted.trim() === ""}
            onClick={() => preview(pasted)}
          >
            {pending ? "Reading…" : "Preview"}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
