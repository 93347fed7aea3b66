import clsx from "clsx";
import { useEffect, useState, type PropsWithChildren, type ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { Button } from "@/app/_ui/controls/button";
import { PhraseText } from "@/app/_ui/table/seats";
import type { AllianceView } from "@/lib/engine/alliances/view";
import { who } from "@/lib/engine/phrase";
import { useSettled } from "../ask-bar";
import { chime } from "../notices/chime";
import { useTimeToRead } from "../input/use-time-to-read";
import { AllianceHeading } from "./alliance-card";
import { useAllianceSender, useInvitations } from "./use-alliances";

/**
 * `children` are extra buttons. The copy in the Deals tab has none, and is hidden while the pop-up
 * is shown.
 */
export function Invitation({
  alliance,
  children,
}: PropsWithChildren<{ alliance: AllianceView }>): ReactNode {
  const { seat, talk } = useTable();
  const { ready, send } = useAllianceSender();
  const { id, members } = alliance;
  const place = useInvitations().findIndex((each) => each.id === id);
  const read = useTimeToRead(JSON.stringify([id, members, place]));
  const from = alliance.invitations.find(({ to }) => to === seat)?.from ?? seat;
  const terms = alliance.secret ? "Only its members will know." : "The whole table will know.";
  return (
    <article
      aria-label="An invitation"
      className={clsx(
        "flex animate-rise flex-col gap-1 rounded-xl border border-status/60 bg-call px-2.5 py-2 text-[13px]",
        !children && "[aside:has([data-call])_&]:invisible",
      )}
    >
      <p className="text-sm wrap-anywhere">
        <PhraseText phrase={`${who(from)} invited you to an alliance.`} />
      </p>
      <AllianceHeading alliance={alliance} />
      <p className="text-xs">{talk.open ? terms : "You can accept once talk is open again."}</p>
      <div className="mt-0.5 flex gap-1.5">
        <Button
          tone="primary"
          disabled={!ready || !read || !talk.open}
          onClick={() => void send({ type: "accept", alliance: id, members })}
        >
          Join
        </Button>
        <Button
          disabled={!ready || !read}
          onClick={() => void send({ type: "decline", alliance: id })}
        >
          Decline
        </Button>
        {children}
      </div>
    </article>
  );
}

/** An invitation plays the chime, and covers the side panel until it is answered or put off. */
export function InvitationAlert(): ReactNode {
  const invitations = useInvitations();
  const [putOff, setPutOff] = useState<string[]>([]);
  // A second invitation to the same alliance must ring again.
  const stillOpen = putOff.filter((id) => invitations.some((each) => each.id === id));
  if (stillOpen.length < putOff.length) setPutOff(stillOpen);

  const alliance = invitations.find(({ id }) => !putOff.includes(id));
  const id = alliance?.id;
  const settled = useSettled(id ?? null);
  useEffect(() => void (id && chime()), [id]);
  if (!alliance) return null;
  return (
    <section
      aria-label="An invitation for you"
      data-call
      className={clsx(
        "fixed inset-x-3 top-3 z-30 rounded-xl shadow-lifted lg:absolute lg:inset-x-2 lg:top-12",
        !settled && "pointer-events-none",
      )}
    >
      <Invitation key={id} alliance={alliance}>
        <Button
          tone="quiet"
          className="ml-auto"
          onClick={() => setPutOff([...putOff, alliance.id])}
        >
          Later
        </Button>
      </Invitation>
    </section>
  );
}
