import { Handshake, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { AskBar } from "@/app/_table/ask-bar";
import { useLineups } from "@/app/_table/as-told";
import { Button } from "@/app/_ui/controls/button";
import { PhraseText, plainText, SeatName, useTableNames } from "@/app/_ui/table/seats";
import { who } from "@/lib/engine/phrase";
import type { Offer } from "@/lib/games/promotion/events";
import type { Promotion } from "@/lib/games/promotion/types";
import { playPhrase } from "@/lib/games/promotion/wording/wording";
import type { LiveAsk } from "./use-ask";

const KEY_NAMES: Record<string, string> = { Space: " ", Esc: "escape" };

interface AskLineProps {
  ask: LiveAsk;
  /** The newest offer that waits for this seat's answer, and the newest that it has out. */
  waiting: Offer | undefined;
  sent: Offer | undefined;
}

export function AskLine({ ask, waiting, sent }: AskLineProps): ReactNode {
  const { view, content: cards } = useTable<Promotion>();
  const names = useTableNames();
  const played = view.play && playPhrase(view.play, cards);
  const lineup = useLineups((line) => line.text === `${played}.`).at(-1);
  const { text, warning, reminder, actions, seats, aim } = ask;
  // An offer rings even while another question is open.
  const alert = waiting
    ? { id: `${waiting.id} ${ask.alert?.id}`, title: ask.alert?.title ?? "An offer" }
    : ask.alert;
  const detail =
    ask.detail ??
    (waiting
      ? "An offer is waiting for your answer."
      : sent
        ? `Your offer is with ${who(sent.to)}. You can withdraw it under Deals.`
        : ask.tip);
  // The play is told with the names of its time, and the question that follows with those of now.
  const told = played && text.startsWith(played) ? played : "";
  const keys = actions.flatMap(({ key, run }) =>
    key ? [[KEY_NAMES[key] ?? key.toLowerCase(), run]] : [],
  );
  return (
    <AskBar
      alert={alert}
      keys={Object.fromEntries(keys)}
      timer={view.question?.timer}
      text={
        <>
          <p>
            {told && <PhraseText phrase={told} lineup={lineup} />}
            <PhraseText phrase={text.slice(told.length)} />{" "}
            {warning && (
              <strong className="text-[13px] font-semibold text-bad">
                <TriangleAlert aria-hidden className="mr-1 inline size-3.5 align-[-2px]" />
                <PhraseText phrase={warning} />
              </strong>
            )}{" "}
            {reminder && (
              <span className="text-[13px] font-normal">
                <Handshake aria-hidden className="mr-1 inline size-3.5 align-[-2px]" />
                <PhraseText phrase={reminder} />
              </span>
            )}
          </p>
          {detail && (
            <p className="text-[13px] leading-tight font-normal phone:text-xs first-letter:uppercase">
              {plainText(detail, names)}
            </p>
          )}
        </>
      }
    >
      {/* In a zoomed window the seats may have scrolled out of sight. */}
      {seats && seats.open.length > 0 && (
        <div className="flex flex-wrap gap-1.5 max-md:w-full lg:hidden phone:hidden">
          {seats.open.map((seat) => (
            <Button
              key={seat}
              aria-pressed={aim?.target === seat || aim?.partner === seat}
              size="small"
              className="max-w-26 aria-pressed:outline-2 aria-pressed:outline-accent"
              onClick={() => seats.pick(seat)}
            >
              <SeatName seat={seat} />
            </Button>
          ))}
        </div>
      )}
      {actions
        .filter(({ keyOnly }) => !keyOnly)
        .map(({ label, key, tone, hint, icon: Icon, run, feigned }) => (
          <Button
            key={label}
            tone={tone}
            title={hint}
            shortcut={key}
            className="phone:px-2"
            disabled={!run}
            aria-disabled={feigned || undefined}
            onClick={() => run?.()}
          >
            {Icon && <Icon aria-hidden />}
            {label}
          </Button>
        ))}
    </AskBar>
  );
}
