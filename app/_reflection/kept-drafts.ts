// Words that the server does not have yet. They stay in the browser only until it does.

import { attempt } from "es-toolkit";
import type { Result } from "@/lib/engine/result";
import { LONGEST_REFLECTION } from "@/lib/sessions/reflection/limits";
import { merge } from "@/lib/sessions/reflection/merge";
import type { Save, Stored } from "@/lib/sessions/reflection/writing";

export interface KeptDraft {
  /** Where it is saved to. */
  url: string;
  session: string;
  author: string;
  /** What the server had when this was typed. */
  base: Pick<Stored, "text" | "revision">;
  /** A version that was sent and never answered, which the server may have. */
  tried: string | null;
  text: string;
}

const PREFIX = "reflection ";
const ATTEMPT_MS = 8000;
/** A browser sends no more than 64 kB from a page that is closing. */
const MOST_BYTES_ON_CLOSING = 60_000;

/** Throws when the app cannot be reached. */
export async function post(url: string, save: Save): Promise<Result<Stored>> {
  const body = new Blob([JSON.stringify(save)]);
  const response = await fetch(url, {
    method: "POST",
    body,
    keepalive: document.hidden && body.size < MOST_BYTES_ON_CLOSING,
    signal: AbortSignal.timeout(ATTEMPT_MS),
  });
  const answer = (await response.json()) as Result<Stored>;
  // A proxy or a hotel's sign-in page may answer in the app's place.
  if (typeof answer.ok !== "boolean") throw new Error("That was not the app's answer.");
  return answer;
}

/** By the id of the tab that typed each. */
export function keptDrafts(): [string, KeptDraft][] {
  const [, keys] = attempt(() => Object.keys(localStorage));
  return (keys ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key): [string, KeptDraft][] => {
      const [, draft] = attempt(() => JSON.parse(localStorage.getItem(key) ?? "") as KeptDraft);
      return draft ? [[key.slice(PREFIX.length), draft]] : [];
    });
}

/** False if the browser's storage is full or turned off. */
export function keepDraft(tab: string, draft: KeptDraft | null): boolean {
  const [error] = attempt(() =>
    draft
      ? localStorage.setItem(PREFIX + tab, JSON.stringify(draft))
      : localStorage.removeItem(PREFIX + tab),
  );
  return error === null;
}

/** The draft's changes, made to `text`. `stored` is what the server has now. */
export function replayed(draft: KeptDraft, stored: string, text = stored): string {
  return merge(draft.tried === stored ? stored : draft.base.text, draft.text, text);
}

/** Call it before signing out, which empties the browser. Throws when the app cannot be reached. */
export async function sendKeptDrafts(): Promise<void> {
  for (const [tab, draft] of keptDrafts()) {
    const { url, author } = draft;
    let { base, text } = draft;
    for (;;) {
      const fits = text.slice(0, LONGEST_REFLECTION);
      const answer = await post(url, { author, base: base.revision, text: fits, handIn: false });
      if (!answer.ok) break;
      if (answer.value.text === fits) {
        if (fits === text) keepDraft(tab, null);
        break;
      }
      base = answer.value;
      text = replayed(draft, base.text);
    }
  }
}
