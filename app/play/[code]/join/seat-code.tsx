import { useEffect, useState, type ReactNode } from "react";
import { joinWithSeatCode } from "../actions";
import { confirmStudent } from "./this-browser";

const ASK_EVERY_MS = 1500;

export function SeatCode({ code, token }: { code: string; token: string }): ReactNode {
  const [shown, setShown] = useState<string | null>(null);
  useEffect(() => {
    confirmStudent(code);
    const stop = new AbortController();
    async function keepAsking(): Promise<void> {
      while (!stop.signal.aborted) {
        // The answer that lets them in brings their page with it.
        const answer = await joinWithSeatCode(code, { token }).catch(() => null);
        if (answer?.ok) setShown(answer.value);
        await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
      }
    }
    void keepAsking();
    return () => stop.abort();
  }, [code, token]);
  return (
    <div className="rounded-lg bg-well p-4 text-center">
      <p>Show your instructor this seat code.</p>
      <output
        aria-label="Seat code"
        translate="no"
        className="my-2 block text-4xl font-bold tracking-[0.12em] text-accent"
      >
        {shown ?? "…"}
      </output>
      <p className="text-sm text-soft">
        They click your name and type it in. Keep this page open, and your place moves here.
      </p>
    </div>
  );
}
