import clsx from "clsx";
import { Reply, SendHorizontal } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import { personalKey, useTable } from "@/app/_games/screens";
import { Button } from "@/app/_ui/controls/button";
import { messagesIn } from "@/app/_ui/table/journal-parts";
import { MessageLine } from "@/app/_ui/table/messages";
import { Empty, Scroller } from "@/app/_ui/controls/scroller";
import { useTableNames } from "@/app/_ui/table/seats";
import { useTabState } from "@/app/_ui/hooks/use-tab-state";
import { LONGEST_MESSAGE } from "@/lib/tables/limits";
import { Form } from "@/app/_ui/controls/form";
import { REPEATABLE } from "@/app/_ui/controls/sending";
import type { Channel } from "@/lib/tables/talk";
import { channelsOpenTo, EVERYONE, pickedAmong, replyKey } from "./talk-channels";

export function Talk(): ReactNode {
  const table = useTable();
  const names = useTableNames();
  const box = useRef<HTMLInputElement>(null);
  /** Each message that the student sends starts the list afresh, at its foot. */
  const [sends, setSends] = useState(0);
  const [draft, setDraft] = useTabState(personalKey(table, "draft"));
  const [kept, setPicked] = useTabState(personalKey(table, "recipient"));
  const [text, picked] = [draft ?? "", JSON.parse(kept ?? EVERYONE) as Channel];
  const messages = messagesIn(table.journal);
  const channels = channelsOpenTo(table, names);
  // If a private channel goes or gains a reader, what was meant for it must not go to anyone else.
  const { open, doubt = "" } = pickedAmong(channels, picked, table);
  const channel = open?.channel;
  const pick = (key: string): void =>
    setPicked(JSON.stringify(channels.find((each) => each.key === key)?.channel));
  const closed = table.muted
    ? "The instructor has muted you."
    : !table.talk.open && "Talk is closed just now.";

  async function say(): Promise<void> {
    box.current?.focus();
    if (!channel || closed || text.trim() === "") return;
    setDraft("");
    setSends(sends + 1);
    const sent = await table.request({ type: "say", channel, text });
    if (!sent && !box.current?.value) setDraft(text);
  }

  function writeTo(key: string): void {
    pick(key);
    box.current?.focus();
  }

  return (
    <>
      {messages.length === 0 ? (
        <Empty>
          {table.talk.open
            ? "Nothing has been said yet. Talk aloud, or write here."
            : "No talking just now."}
        </Empty>
      ) : (
        <Scroller key={sends} label="Talk" items={messages}>
          {(message) => {
            const key = replyKey(message, table, names);
            const reply = channels.find((each) => each.key === key);
            return (
              <MessageLine key={message.id} message={message}>
                {reply && (
                  <Button
                    tone="quiet"
                    size="small"
                    className="-my-1"
                    title={`Reply. ${reply.label} will read it.`}
                    onClick={() => writeTo(reply.key)}
                  >
                    <Reply />
                    Reply
                  </Button>
                )}
              </MessageLine>
            );
          }}
        </Scroller>
      )}
      <Form className="flex flex-col gap-1.5" onSubmit={say}>
        {(channels.length > 1 || !channel) && (
          <label className="flex items-center gap-2 pl-1 text-xs text-soft">
            To
            <select
              className="field min-w-0 flex-1 px-1.5 py-1 text-ink"
              value={open?.key ?? ""}
              onChange={({ target }) => pick(target.value)}
            >
              {!channel && (
                <option value="" disabled>
                  {`${doubt} Pick who reads it`.trim()}
                </option>
              )}
              {channels.map(({ key, label }) => (
                <option key={key} value={key}>
                  {label}
                </option>
              ))}
            </select>
          </label>
        )}
        <div className="flex gap-1.5">
          <input
            ref={box}
            aria-label="Message"
            className="field min-w-0 flex-1 py-1.5 text-sm pointer-coarse:text-base"
            placeholder="Say something"
            autoComplete="off"
            maxLength={LONGEST_MESSAGE}
            value={text}
            onChange={({ target }) => setDraft(target.value)}
            onKeyDown={({ key, keyCode, nativeEvent, currentTarget }) => {
              // Esc also cancels an input method's word. Safari marks that only by the code 229.
              const composing = nativeEvent.isComposing || keyCode === 229;
              if (key === "Escape" && !composing) currentTarget.blur();
            }}
          />
          <Button
            {...REPEATABLE}
            type="submit"
            aria-label="Send"
            disabled={!channel || closed !== false}
          >
            <SendHorizontal />
          </Button>
        </div>
        <p className={clsx("px-1 text-[11px]", closed ? "font-semibold text-bad" : "text-soft")}>
          {closed ||
            (table.practice
              ? "Bots do not read this, and nobody else can."
              : "The instructor can read all of this, private talk too.")}
        </p>
      </Form>
    </>
  );
}
