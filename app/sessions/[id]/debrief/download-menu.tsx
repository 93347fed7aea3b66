import { LoaderCircle } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Menu } from "@/app/_ui/controls/menu";
import type { DocumentFormat } from "@/lib/exports/formats";
import { listOf } from "@/lib/engine/phrase";
import { PseudonymsSwitch, usePseudonyms } from "../settings/pseudonyms-switch";
import { addressOf, type Place } from "./address";
import { saveFile } from "./save-file";

interface Offer {
  label: string;
  hint: string;
  /** The name of this download inside a sentence. */
  noun: string;
  /** Absent for the participation list. */
  format?: DocumentFormat;
}

const OFFERS: Offer[] = [
  {
    label: "Slides for PowerPoint",
    hint: "Editable charts, with speaker’s notes",
    noun: "the deck",
    format: "pptx",
  },
  { label: "Slides as a PDF", hint: "To project or hand out", noun: "the PDF", format: "pdf" },
  {
    label: "Data for Excel",
    hint: "Every move, secret roles too",
    noun: "the workbook",
    format: "xlsx",
  },
  {
    label: "Data as CSV files",
    hint: "The same in a ZIP, for R or Python",
    noun: "the ZIP",
    format: "zip",
  },
  { label: "Participation list", hint: "For a gradebook, so always with names", noun: "the list" },
];

/** The files of a whole activity. */
export function DownloadMenu({ place }: { place: Place }): ReactNode {
  const pseudonyms = usePseudonyms();
  const [making, setMaking] = useState<{ address: string; noun: string }[]>([]);
  const [problem, setProblem] = useState<string | null>(null);

  async function download({ noun, format }: Offer): Promise<void> {
    const address = format
      ? addressOf(place, "/document", { format, naming: pseudonyms.on ? "pseudonyms" : "names" })
      : addressOf(place, "/participation");
    if (making.some((job) => job.address === address)) return;
    setProblem(null);
    setMaking((jobs) => [...jobs, { address, noun }]);
    const cause = await saveFile(address);
    setMaking((jobs) => jobs.filter((job) => job.address !== address));
    if (cause) setProblem(`Could not make ${noun}. ${cause}`);
  }

  return (
    <div className="flex items-start gap-3 max-md:flex-row-reverse">
      {problem && (
        <p role="alert" className="max-w-xs text-sm font-medium text-bad">
          {problem}
        </p>
      )}
      <p role="status" className="flex min-h-9 items-center gap-1.5 text-sm text-soft">
        {making.length > 0 && (
          <>
            <LoaderCircle className="size-4 shrink-0 animate-spin" />
            Making {listOf(making.map(({ noun }) => noun))}…
          </>
        )}
      </p>
      <Menu
        label="Download"
        items={OFFERS.map((offer) => ({ ...offer, onPick: () => void download(offer) }))}
      >
        <PseudonymsSwitch {...pseudonyms} className="mb-1 border-b px-3 pt-2 pb-2.5" />
      </Menu>
    </div>
  );
}
