import { useEffect, useState, useSyncExternalStore } from "react";
import { post } from "@/app/library/post";
import { DraftSaver, type Saved, type Saving } from "./draft-saver";

const PATIENCE_MS = 15_000;

export function useDraft<Draft>(saved: Saved<Draft>): [Saving<Draft>, DraftSaver<Draft>] {
  const [saver] = useState(
    () =>
      new DraftSaver(
        saved,
        (save) =>
          post(
            `/library/${saved.id}/draft`,
            new Blob([JSON.stringify(save)]),
            AbortSignal.timeout(PATIENCE_MS),
          ),
        () => localStorage,
      ),
  );
  useEffect(() => {
    saver.recover();
    const listening = new AbortController();
    const { signal } = listening;
    const save = (): void => void saver.save();
    const warn = (event: Event): void => {
      if (saver.state.status !== "saved" && !saver.state.isKept) event.preventDefault();
    };
    addEventListener("online", save, { signal });
    addEventListener("beforeunload", warn, { signal });
    document.addEventListener("visibilitychange", save, { signal });
    return () => listening.abort();
  }, [saver]);
  return [useSyncExternalStore(saver.watch, () => saver.state), saver];
}
