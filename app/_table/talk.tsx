"use client";

import { SendHorizontal } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTable, type TableHandle } from "@/app/_games/screens";
import { Button } from "@/app/_ui/button";
import { MessageLine, messagesIn } from "@/app/_ui/messages";
import { Empty, Scroller } from "@/app/_ui/scroller";
import { plainText, useCast, type Cast } from "@/app/_ui/seats";
import { isFormed } from "@/lib/engine/alliances/state";
import { LONGEST_MESSAGE } from "@/lib/tables/limits";
import type { Channel } from "@/lib/tables/talk";

function channelsOpenTo(
  { talk, sitters, seat, alliances }: TableHandle,
  cast: Cast,
): { label: string; channel: Channel }[] {
  const people = sitters.flatMap(({ name, bot }, index) =>
    bot || index + 1 === seat ? [] : [{ name, to: index + 1 }],
  );
  const joined = alliances.filter((each) => isFormed(each) && each.members.includes(seat));
  return [
    { label: "Everyone at the table", channel: { type: "table" } },
    ...(talk.team ? [{ label: `Only ${talk.team.name}`, channel: { type: "team" } as const }] : []),
    ...(talk.inPrivate ? joined : []).map(({ id, name }) => ({
      label: `Only the alliance ${plainText(name, cast)}`,
      channel: { type: "alliance", alliance: id } as const,
    })),
    ...(talk.inPrivate ? people : []).map(({ name, to }) => ({
      label: `Only ${name}`,
      channel: { type: "private", to } as const,
    })),
  ];
}

export function Talk(): ReactNode {
  const table = useTable();
  const [text, setText] = useState("");
  const [picked, setPicked] = useState(JSON.stringify({ type: "table" }));
  const messages = messagesIn(table.journal);
  const channels = channelsOpenTo(table, useCast());
  // If a private channel goes, what was meant for it must not go to the table instead.
  const channel = channels.find((each) => JSON.stringify(each.channel) === picked)?.channel;
  const closed = table.muted
    ? "The instructor has muted you."
    : !table.talk.open && "Talk is closed just now.";

  async function say(): Promise<void> {
    if (!channel || closed || text.trim() === "") return;
    setText("");
    if (!(await table.request({ type: "say", channel, text }))) setText((since) => since || text);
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
        <Scroller label="Talk">
          {messages.map((message) => (
            <MessageLine key={message.id} message={message} />
          ))}
        </Scroller>
      )}
      <form
        className="flex flex-col gap-1.5"
        onSubmit={(event) => {
          event.preventDefault();
          void say();
        }}
      >
        {(channels.length > 1 || !channel) && (
          <label className="flex items-center gap-2 pl-1 text-xs text-soft">
            To
            <select
              className="field min-w-0 flex-1 px-1.5 py-1 text-ink"
              value={channel ? picked : ""}
              onChange={({ target }) => setPicked(target.value)}
            >
              {!channel && <option value="">Pick who reads it</option>}
              {channels.map(({ label, channel }) => (
                <option key={JSON.stringify(channel)} value={JSON.stringify(channel)}>
                  {label}
                </option>
              ))}
            </select>
          </label>
        )}
        <div className="flex gap-1.5">
          <input
            aria-label="Message"
            className="field min-w-0 flex-1 py-1.5 text-sm pointer-coarse:text-base"
            placeholder="Say something"
            autoComplete="off"
            maxLength={LONGEST_MESSAGE}
            value={text}
            onChange={({ target }) => setText(target.value)}
            onKeyDown={({ key, currentTarget }) => key === "Escape" && currentTarget.blur()}
          />
          <Button type="submit" aria-label="Send" disabled={!channel || closed !== false}>
            <SendHorizontal />
          </Button>
        </div>
        <p
          className={
            closed ? "px-1 text-[11px] font-semibold text-bad" : "px-1 text-[11px] text-soft"
          }
        >
          {closed ||
            (table.practice
              ? "Bots do not talk, and nobody else can read this."
              : "The instructor can read all of this, private talk too.")}
        </p>
      </form>
    </>
  );
}
