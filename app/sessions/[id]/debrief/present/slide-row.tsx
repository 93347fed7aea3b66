import clsx from "clsx";
import { CornerDownRight, Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import type { ListedSlide, OwnSlideDraft } from "@/lib/live/slides-source";
import type { Ask } from "./use-clicker";

export interface RowProps {
  /** The id of the slide that is up. */
  current: string | undefined;
  ask: Ask;
  onEdit: (slide: OwnSlideDraft) => void;
}

export function SlideRow({
  slide: { id, title, section, picked, follows, own },
  current,
  ask,
  onEdit,
  children,
}: RowProps & { slide: ListedSlide; children?: ReactNode }): ReactNode {
  return (
    <div
      className={clsx("flex items-center rounded-lg", id === current ? "bg-call" : "hover:bg-well")}
    >
      <label className="flex w-9 shrink-0 items-center justify-center self-stretch max-md:w-11">
        {follows ? (
          <CornerDownRight className="size-4 text-soft" />
        ) : (
          <input
            type="checkbox"
            aria-label={`Include ${title}`}
            className="size-4"
            checked={picked}
            onChange={({ target }) => ask({ type: "pick", slide: id, picked: target.checked })}
          />
        )}
      </label>
      <button
        aria-current={id === current}
        className="min-w-0 flex-1 py-1.5 text-left text-sm wrap-anywhere max-md:min-h-11"
        onClick={() => ask({ type: "go", slide: id })}
      >
        {follows
          ? "The answer, beside the room’s guess"
          : picked
            ? title
            : title.replace(`${section}: `, "")}
      </button>
      {own && (
        <Button tone="quiet" aria-label={`Edit ${title}`} onClick={() => onEdit(own)}>
          <Pencil />
        </Button>
      )}
      {children}
    </div>
  );
}
