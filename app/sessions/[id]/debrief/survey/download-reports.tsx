import { Unzip } from "fflate";
import { Download, LoaderCircle } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { Problem } from "@/app/_ui/controls/fields";
import { REPORT_COUNT_HEADER } from "@/lib/exports/formats";
import { saveFile } from "../save-file";
import { surveyAddress, type Subject } from "./address";

export function DownloadReports({ subject }: { subject: Subject }): ReactNode {
  const [progress, setProgress] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);

  /** The ZIP arrives as it is made, so its entries are the progress. */
  function counting({ body, headers }: Response): Promise<Blob> {
    let made = 0;
    const total = headers.get(REPORT_COUNT_HEADER);
    const entries = new Unzip(() => setProgress(`Made ${++made} of ${total}…`));
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(bytes, onward) {
        entries.push(bytes);
        onward.enqueue(bytes);
      },
    });
    return new Response(body?.pipeThrough(counter), { headers }).blob();
  }

  async function download(): Promise<void> {
    setProblem(null);
    setProgress("Starting…");
    const cause = await saveFile(surveyAddress(subject, "/reports"), counting);
    setProgress(null);
    if (cause) setProblem(`Could not make the ZIP. ${cause}`);
  }

  return (
    <>
      <Button disabled={progress !== null} onClick={() => void download()}>
        {progress ? <LoaderCircle className="animate-spin" /> : <Download />}
        Download all as a ZIP
      </Button>
      <p role="status" className="text-sm text-soft tabular-nums">
        {progress}
      </p>
      <Problem>{problem}</Problem>
    </>
  );
}
