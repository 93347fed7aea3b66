"use client";

import { Check, CloudOff, Send } from "lucide-react";
import { useEffect, useState, useSyncExternalStore, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { Problem } from "@/app/_ui/controls/fields";
import { useInBrowser } from "@/app/_ui/hooks/use-in-browser";
import { wordCount } from "@/app/_ui/words";
import { LONGEST_REFLECTION, REFLECTION_TOO_LONG } from "@/lib/sessions/reflection/limits";
import type { Stored } from "@/lib/sessions/reflection/writing";
import { DraftSaver, type Draft, type DraftPlace } from "./draft-saver";

interface EditorProps {
  place: DraftPlace;
  first: Stored;
  /** A seat shows the text only while it is being written. */
  bySeat: boolean;
}

/** Nothing can be typed until the script that would save it has come. */
export function Editor(props: EditorProps): ReactNode {
  return useInBrowser() ? <LiveEditor {...props} /> : <p className="h-72 text-soft">Opening…</p>;
}

function useSaver({ place, first }: EditorProps): [Draft, DraftSaver] {
  const [saver] = useState(() => new DraftSaver(place, first));
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const sync = (): void => void saver.sync();
    document.addEventListener("visibilitychange", sync, { signal });
    for (const type of ["online", "focus"]) window.addEventListener(type, sync, { signal });
    window.addEventListener(
      "beforeunload",
      (event) => {
        const { kept, text, stored } = saver.read();
        if (!kept && text !== stored.text) event.preventDefault();
      },
      { signal },
    );
    const stop = saver.start();
    return () => {
      listening.abort();
      stop();
    };
  }, [saver]);
  return [useSyncExternalStore(saver.subscribe, saver.read), saver];
}

function savingText({ text, stored, offline, kept }: Draft): string {
  if (text === stored.text) return text ? "Saved" : "Saved as you type";
  if (!offline && text.length <= LONGEST_REFLECTION) return "Saving…";
  if (!kept) return "Not saved yet. Keep this page open.";
  return offline ? "No connection. Kept on this device until it is back." : "Kept on this device";
}

function closedText({ text, stored }: Draft): string {
  if (text !== stored.text) return "Your last words are still to be sent, from this device.";
  if (stored.status === "none") return "Nothing was handed in.";
  if (stored.late) return "Your instructor has all of this, and can see which version came late.";
  return "This was handed in.";
}

function LiveEditor(props: EditorProps): ReactNode {
  const [draft, saver] = useSaver(props);
  const { text, stored, closed, refusal } = draft;
  if (refusal) return <Problem>{refusal}</Problem>;
  const isSaved = text === stored.text;
  const excess = text.length - LONGEST_REFLECTION;
  const isHidden = closed && isSaved && (props.bySeat || text === "");
  return (
    <div className="flex flex-col gap-2">
      <p role="status" className={closed ? "rounded-lg bg-well p-3" : "text-sm text-soft"}>
        {closed
          ? `The deadline was ${stored.dueText}. ${closedText(draft)}`
          : `Due ${stored.dueText}. Whatever is saved by then is handed in.`}
      </p>
      {draft.merged && (
        <p role="alert" className="rounded-lg bg-call p-3 text-sm">
          You also wrote somewhere else. Both versions are here, so check for repeats.
        </p>
      )}
      {!isHidden && (
        <>
          <textarea
            aria-label="Your reflection"
            dir="auto"
            // A browser would otherwise keep a copy, to put back after a reload.
            autoComplete="off"
            readOnly={closed && excess <= 0}
            value={text}
            onChange={({ target }) => saver.type(target.value)}
            className="field h-64 w-full leading-relaxed read-only:border-line lg:h-[max(14rem,100dvh-26rem)]"
          />
          <Problem>
            {excess > 0 &&
              `${REFLECTION_TOO_LONG} Cut ${excess.toLocaleString("en-GB")}, and it will be saved.`}
          </Problem>
          <div className="flex min-h-12 items-center gap-3 text-sm">
            <p className="min-w-0 flex-1 text-soft">
              {draft.offline && !isSaved && <CloudOff className="mr-1.5 inline size-4" />}
              <span>{savingText(draft)}</span>
              <span className="whitespace-nowrap">{` · ${wordCount(text)}`}</span>
            </p>
            {!closed && <HandIn draft={draft} onClick={() => saver.handIn()} />}
          </div>
        </>
      )}
    </div>
  );
}

function HandIn({ draft, onClick }: { draft: Draft; onClick: () => void }): ReactNode {
  const { text, stored, handingIn } = draft;
  if (stored.status === "sent") {
    return (
      <p role="status" className="text-right">
        <strong className="text-good">
          <Check className="mr-1 inline size-4" />
          Handed in
        </strong>
        <span className="block text-xs text-soft">You can still change it.</span>
      </p>
    );
  }
  const isReady = text.trim() !== "" && text.length <= LONGEST_REFLECTION;
  return (
    <Button tone="primary" size="large" disabled={!isReady || handingIn} onClick={onClick}>
      <Send />
      {handingIn ? "Handing in…" : "Hand in"}
    </Button>
  );
}
