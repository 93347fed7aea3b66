"use client";

import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useTable } from "@/app/_games/screens";
import { plainText, useCast } from "@/app/_ui/seats";
import { toast } from "@/app/_ui/toasts";
import { phraseParts, type Phrase } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";

/** After a lost connection many lines come at once, and only the last few are still news. */
const LATEST = 4;

/** A line concerns the seats that it names, or everyone if it names none. */
function concerns(text: Phrase, seat: Seat): boolean {
  const named = phraseParts(text).flatMap((part) =>
    typeof part !== "string" && "seat" in part ? [part.seat] : [],
  );
  return named.length === 0 || named.includes(seat);
}

/** Shows alerts in passing as they arrive, and returns the newest lines for a screen reader. */
export function useJournalNews(): string {
  const { journal, seat } = useTable();
  const cast = useCast();
  const seen = useRef(journal.length);
  const [news, setNews] = useState("");

  const tell = useEffectEvent(() => {
    const lines = journal
      .slice(seen.current)
      .filter((item) => item.kind === "line")
      .slice(-LATEST);
    seen.current = journal.length;
    if (lines.length > 0) setNews(lines.map(({ text }) => plainText(text, cast)).join(" "));
    for (const { text, alert } of lines)
      if (alert && concerns(text, seat)) toast(plainText(text, cast));
  });
  useEffect(() => tell(), [journal]);
  return news;
}
