"use client";

import clsx from "clsx";
import { Bookmark } from "lucide-react";
import { createContext, use, useState, type ReactNode } from "react";
import { send } from "@/app/_live/send";
import { Button } from "@/app/_ui/controls/button";
import { PhraseText } from "@/app/_ui/table/seats";
import { TextDialog } from "@/app/_ui/controls/text-dialog";
import type { WatchedTable } from "@/lib/live/console/console-screen";
import { isSameLine, type LineRef } from "@/lib/tables/bookmark";
import { LONGEST_MESSAGE } from "@/lib/tables/limits";
import { setBookmark } from "../actions";
import { useConsole } from "../console";
import { Watched } from "./watched";

interface Target {
  table: WatchedTable;
  line: LineRef;
}

const OpenContext = createContext<(target: Target) => void>(() => undefined);

const noteOf = ({ table, line }: Target): string | undefined =>
  table.bookmarks.find((each) => isSameLine(each, line))?.note;

/** Holds the dialog, which must outlive a line that scrolls out of a moving list. */
export function Bookmarking({ children }: { children: ReactNode }): ReactNode {
  const { id } = useConsole();
  const [target, setTarget] = useState<Target | null>(null);
  const close = (): void => setTarget(null);
  const save = ({ table, line: { at, text } }: Target, note: string | null): Promise<boolean> =>
    send(() => setBookmark(id, { table: table.id, line: { at, text }, note }));
  return (
    <OpenContext value={setTarget}>
      {children}
      {target && (
        <TextDialog
          title="Bookmark for the debrief"
          label="Note, if you want one"
          optional
          initial={noteOf(target)}
          maxLength={LONGEST_MESSAGE}
          submitLabel="Save bookmark"
          lead={
            <Watched table={target.table}>
              <PhraseText phrase={target.line.text} />
            </Watched>
          }
          other={
            noteOf(target) !== undefined && (
              <Button onClick={() => void save(target, null).then(close)}>Remove bookmark</Button>
            )
          }
          onSubmit={(note) => save(target, note)}
          onClose={close}
        />
      )}
    </OpenContext>
  );
}

export function BookmarkButton(target: Target): ReactNode {
  const open = use(OpenContext);
  const kept = noteOf(target) !== undefined;
  return (
    <button
      aria-label={kept ? "Edit bookmark" : "Bookmark"}
      title={kept ? "Edit bookmark" : "Bookmark for the debrief"}
      onClick={() => open(target)}
      className={clsx(
        "-my-0.5 grid size-6 shrink-0 place-items-center rounded hover:bg-well",
        kept
          ? "text-accent"
          : "text-soft opacity-75 group-hover:opacity-100 focus-visible:opacity-100",
      )}
    >
      <Bookmark className={clsx("size-3.5", kept && "fill-current")} />
    </button>
  );
}
