import clsx from "clsx";
import { Lock } from "lucide-react";
import type { PropsWithChildren, ReactNode } from "react";
import { who, type Phrase } from "@/lib/engine/phrase";
import type { MessageItem } from "@/lib/tables/journal";
import { PhraseText, SeatName } from "./seats";

function addressee({ channel }: MessageItem): Phrase | null {
  switch (channel.type) {
    case "table":
      return null;
    case "private":
      return `to ${who(channel.to)}`;
    case "team":
      return "to the team";
    case "alliance":
      return `to ${channel.name}`;
  }
}

/** `children` are its buttons. */
export function MessageLine({
  message,
  children,
}: PropsWithChildren<{ message: MessageItem }>): ReactNode {
  const to = addressee(message);
  return (
    <li
      className={clsx(
        "animate-rise rounded-lg px-2 py-1",
        to ? "border border-dashed border-soft/60" : "bg-paper",
      )}
    >
      <div className="flex items-center gap-1.5 text-xs">
        <SeatName seat={message.seat} lineup={message.lineup} className="font-semibold" />
        {to && (
          <span className="flex min-w-0 items-center gap-1 text-soft">
            <Lock aria-label="privately" className="size-3 shrink-0" />
            <span className="truncate">
              <PhraseText phrase={to} lineup={message.lineup} />
            </span>
          </span>
        )}
        <span className="ml-auto flex">{children}</span>
      </div>
      <p dir="auto" className="leading-snug wrap-anywhere">
        {message.text}
      </p>
    </li>
  );
}
