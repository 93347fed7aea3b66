import { createElement, useEffect, useEffectEvent, useRef, useState } from "react";
import { useTable } from "@/app/_games/screens";
import { namesIn, plainText, useTableNames } from "@/app/_ui/table/seats";
import { toast } from "@/app/_ui/controls/toasts";
import { seatsIn, who, type Phrase } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";

/** After a lost connection many lines come at once, and only the last few are still news. */
const LATEST = 8;

interface News {
  /** Its place in the journal. */
  id: number;
  text: string;
}

/** A line concerns the seats that it names, or everyone if it names none. */
function concerns(text: Phrase, seat: Seat): boolean {
  const named = seatsIn(text);
  return named.length === 0 || named.includes(seat);
}

/** Shows alerts in passing as they arrive, and returns the newest lines and talk for a screen reader. */
export function useJournalNews(): News[] {
  const { journal, seat } = useTable();
  const names = useTableNames();
  const seen = useRef(journal.length);
  const [news, setNews] = useState<News[]>([]);

  const tell = useEffectEvent(() => {
    const from = Math.max(seen.current, journal.length - LATEST);
    seen.current = journal.length;
    const fresh = journal.slice(from).flatMap((item, index): News[] => {
      const id = from + index;
      if (item.kind === "removal") return [];
      const then = namesIn(names, item.lineup);
      if (item.kind === "message") {
        const wrote = item.channel.type === "table" ? "wrote" : "wrote privately";
        const text = `${plainText(who(item.seat), then)} ${wrote}: ${item.text}`;
        return item.seat === then.me ? [] : [{ id, text }];
      }
      const text = plainText(item.text, then);
      // The toast is hidden from screen readers, which have already been given this line.
      // What a bot says shows at its seat.
      if (item.alert && !item.said && concerns(item.text, seat))
        toast(createElement("span", { "aria-hidden": true }, text));
      return [{ id, text }];
    });
    setNews(fresh);
  });
  useEffect(() => tell(), [journal.length]);
  return news;
}
