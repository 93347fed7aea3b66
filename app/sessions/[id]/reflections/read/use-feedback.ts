// What the marker has typed, and getting it to the server however fast they move on.

import { useRouter } from "next/navigation";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { sendQuietly } from "@/app/_live/send";
import { LONGEST_COMMENT } from "@/lib/sessions/reflection/limits";
import type { Paper } from "@/lib/sessions/reflection/marking";
import { markReflection } from "../actions";

export interface Typed {
  mark: string;
  comment: string;
}

const PAUSE_MS = 800;

/** Null for a blank, and undefined for what is no mark. A decimal comma will do. */
export function readMark(typed: string, outOf: number): number | null | undefined {
  const text = typed.normalize("NFKC").trim().replace(",", ".");
  if (text === "") return null;
  return /^(\d+\.?\d{0,2}|\.\d{1,2})$/.test(text) && Number(text) <= outOf
    ? Number(text)
    : undefined;
}

interface Feedback {
  typedFor(paper: Paper): Typed;
  type(person: string, typed: Partial<Typed>): void;
  /** Resolves to whether the server has all of it. */
  save(): Promise<boolean>;
  state: "saved" | "saving" | "failed";
}

export function useFeedback(sessionId: string, outOf: number): Feedback {
  const [typed, setTyped] = useState<Record<string, Partial<Typed>>>({});
  const [state, setState] = useState<Feedback["state"]>("saved");
  const unsent = useRef(new Map<string, Partial<Typed>>());
  const saving = useRef(Promise.resolve(true));
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  async function sendAll(): Promise<boolean> {
    let allTaken = true;
    for (const [person, changes] of [...unsent.current]) {
      const mark = changes.mark === undefined ? undefined : readMark(changes.mark, outOf);
      const comment = changes.comment?.slice(0, LONGEST_COMMENT);
      const taken = await sendQuietly(() => markReflection(sessionId, { person, mark, comment }));
      if (taken && unsent.current.get(person) === changes) unsent.current.delete(person);
      allTaken &&= taken;
    }
    setState(!allTaken ? "failed" : unsent.current.size > 0 ? "saving" : "saved");
    return allTaken;
  }

  function save(): Promise<boolean> {
    clearTimeout(timer.current);
    saving.current = saving.current.then(sendAll);
    return saving.current;
  }

  const router = useRouter();
  const saveNow = useEffectEvent(() => void save());
  // Without the refresh, Back would show this page as it was before anything was typed.
  const leave = useEffectEvent(() => {
    if (Object.keys(typed).length > 0) void save().then((taken) => taken && router.refresh());
  });
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const hold = (event: Event): unknown => unsent.current.size > 0 && event.preventDefault();
    window.addEventListener("beforeunload", hold, { signal });
    window.addEventListener("online", () => saveNow(), { signal });
    return () => {
      listening.abort();
      leave();
    };
  }, []);

  return {
    state,
    save,
    typedFor: ({ person, mark, comment }) => ({ mark: `${mark ?? ""}`, comment, ...typed[person] }),
    type(person, changes) {
      setTyped((all) => ({ ...all, [person]: { ...all[person], ...changes } }));
      unsent.current.set(person, { ...unsent.current.get(person), ...changes });
      setState("saving");
      clearTimeout(timer.current);
      timer.current = setTimeout(() => void save(), PAUSE_MS);
    },
  };
}
