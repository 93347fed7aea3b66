import { useEffect, useRef, useState } from "react";
import { setServerTime } from "@/app/_ui/time/server-clock";
import type { Frame } from "@/lib/live/frames";
import { patched } from "@/lib/patch";
import type { JournalItem } from "@/lib/tables/journal";
import { follow } from "./follow";
import { useStreamTurn } from "./use-stream-turn";

export interface Live<Screen> {
  screen: Screen;
  journalId: string;
  journal: JournalItem[];
  content?: unknown;
  connected: boolean;
}

function withFrame<Screen extends object>(
  live: Live<Screen>,
  { screen, patch, journal }: Frame<Screen>,
): Live<Screen> {
  if (!screen && !patch && !journal && live.connected) return live;
  return {
    screen: screen ?? patched(live.screen, patch),
    journalId: journal?.id ?? live.journalId,
    journal: journal ? [...live.journal.slice(0, journal.from), ...journal.items] : live.journal,
    content: journal?.from === 0 ? journal.content : live.content,
    connected: true,
  };
}

interface LiveOptions<Screen> {
  /** Tabs of one kind share a stream. */
  kind: string;
  url: string;
  /** The frame that the page was rendered with. */
  first: Frame<Screen>;
  onFrame?: (frame: Frame<Screen>) => void;
}

export function useLive<Screen extends object>({
  kind,
  url,
  first,
  onFrame,
}: LiveOptions<Screen>): Live<Screen> {
  const [live, setLive] = useState(() =>
    withFrame(
      { screen: first.screen as Screen, journalId: "", journal: [], connected: true },
      first,
    ),
  );
  const { build } = first;
  const latest = useRef(live);
  const mayStream = useStreamTurn(kind);

  useEffect(() => {
    const stop = new AbortController();
    const show = (next: Live<Screen>): void => setLive((latest.current = next));
    void follow<Screen>({
      url,
      mayStream,
      signal: stop.signal,
      cursor: () => ({ id: latest.current.journalId, length: latest.current.journal.length }),
      onFrame(frame) {
        if (frame.screen && frame.build !== build) {
          stop.abort();
          return location.reload();
        }
        setServerTime(frame.now);
        show(withFrame(latest.current, frame));
        onFrame?.(frame);
      },
      onLost: () => show({ ...latest.current, connected: false }),
    });
    return () => stop.abort();
  }, [url, mayStream, onFrame, build]);

  return live;
}
