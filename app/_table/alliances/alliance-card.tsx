import clsx from "clsx";
import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { Button } from "@/app/_ui/controls/button";
import { ConfirmButton } from "@/app/_ui/controls/confirm-button";
import { PhraseText, plainText, SeatName, useTableNames } from "@/app/_ui/table/seats";
import { Tag } from "@/app/_ui/controls/tag";
import { isFormed } from "@/lib/engine/alliances/state";
import type { AllianceView } from "@/lib/engine/alliances/view";
import { who } from "@/lib/engine/phrase";
import { useAllianceSender } from "./use-alliances";

export function AllianceHeading({ alliance }: { alliance: AllianceView }): ReactNode {
  const { name, secret, members } = alliance;
  return (
    <>
      <div className="flex items-center gap-1.5">
        <p className="min-w-0 flex-1 text-sm font-semibold wrap-anywhere">
          <PhraseText phrase={name} />
        </p>
        {!isFormed(alliance) && <Tag>Proposed</Tag>}
        {secret && (
          <Tag>
            <Lock aria-hidden />
            Secret
          </Tag>
        )}
      </div>
      <ul aria-label="Members" className="flex flex-wrap gap-x-3">
        {members.map((seat) => (
          <li key={seat} className="max-w-full">
            <SeatName seat={seat} />
          </li>
        ))}
      </ul>
    </>
  );
}

/** An alliance that this seat knows of, with what a member can do about it. */
export function AllianceCard({ alliance }: { alliance: AllianceView }): ReactNode {
  const { seat, status } = useTable();
  const { ready, send } = useAllianceSender();
  const { id, name, members, invitations } = alliance;
  const mine = members.includes(seat);
  const playing = status === "playing";
  return (
    <article
      aria-label={plainText(name, useTableNames())}
      className={clsx(
        "flex animate-rise flex-col gap-1 rounded-xl border px-2.5 py-2 text-[13px]",
        mine ? "border-accent/50 bg-accent/8" : "bg-paper",
        !isFormed(alliance) && "border-dashed",
      )}
    >
      <AllianceHeading alliance={alliance} />
      {playing &&
        invitations.map(({ from, to }) => (
          <p key={to} className="flex items-center justify-between gap-2 text-xs text-soft">
            <PhraseText phrase={`Waiting for ${who(to)}`} />
            {from === seat && (
              <Button
                size="small"
                disabled={!ready}
                onClick={() => void send({ type: "withdraw", alliance: id, to })}
              >
                Withdraw
              </Button>
            )}
          </p>
        ))}
      {playing && mine && isFormed(alliance) && <MemberButtons alliance={alliance} />}
    </article>
  );
}

function MemberButtons({ alliance }: { alliance: AllianceView }): ReactNode {
  const { occupants, talk } = useTable();
  const { ready, send } = useAllianceSender();
  const { id, name, secret, members, invitations } = alliance;
  const outsiders = occupants
    .map(({ name }, index) => ({ name, seat: index + 1 }))
    .filter(({ seat }) => !members.includes(seat) && invitations.every(({ to }) => to !== seat));
  const told = secret ? "Its members are told." : "The whole table is told.";
  return (
    <div className="mt-0.5 flex justify-end gap-1.5">
      {outsiders.length > 0 && (
        <select
          aria-label="Invite"
          className="field min-w-0 flex-1 px-1.5 py-1 text-xs"
          value=""
          disabled={!ready || !talk.open}
          onKeyDown={(event) => {
            // On a closed list an arrow key would choose the first name, and so invite them.
            if (!/^(Arrow|Page|Home|End)/.test(event.key) || event.altKey) return;
            event.preventDefault();
            event.currentTarget.showPicker?.();
          }}
          onChange={({ target }) =>
            void send({ type: "invite", alliance: id, to: Number(target.value) })
          }
        >
          <option value="">Invite someone…</option>
          {outsiders.map(({ name, seat }) => (
            <option key={seat} value={seat}>
              {name}
            </option>
          ))}
        </select>
      )}
      <ConfirmButton
        size="small"
        disabled={!ready}
        question={`Leave ${plainText(name, useTableNames())}?`}
        consequence={`${told} ${members.length > 2 ? "You can come back only if you are invited." : "It ends when you leave."}`}
        confirmLabel="Leave the alliance"
        onConfirm={() => void send({ type: "leave", alliance: id })}
      >
        Leave
      </ConfirmButton>
    </div>
  );
}
