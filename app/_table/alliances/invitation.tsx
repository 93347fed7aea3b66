import clsx from "clsx";
import { useEffect, useState, type PropsWithChildren, type ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { Button } from "@/app/_ui/controls/button";
import { PhraseText } from "@/app/_ui/table/seats";
import type { AllianceView } from "@/lib/engine/alliances/view";
import { who, type Phrase } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";
import { useSettled } from "../ask-bar";
import { chime } from "../notices/chime";
import { useTimeToRead } from "../input/use-time-to-read";
import { usePhone } from "../phone/use-phone";
import { useSidePanel } from "../side/use-side-panel";
import { AllianceHeading } from "./alliance-card";
import { useAllianceSender, useInvitations } from "./use-alliances";

function headlineOf({ invitations }: AllianceView, seat: Seat): Phrase {
  const from = invitations.find(({ to }) => to === seat)?.from ?? seat;
  return `${who(from)} invited you to an alliance.`;
}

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
  const terms = alliance.secret ? "Only its members will know." : "The whole table will know.";
  return (
    <article
      aria-label="An invitation"
      data-invitation
      className={clsx(
        "flex animate-rise flex-col gap-1 rounded-xl border border-status/60 bg-call px-2.5 py-2 text-[13px]",
        "phone:order-first",
        !children && "[aside:has([data-call])_&]:invisible",
      )}
    >
      <p className="text-sm wrap-anywhere">
        <PhraseText phrase={headlineOf(alliance, seat)} />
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

/**
 * An invitation plays the chime, and covers the side panel until it is answered or put off. A phone
 * has room only for one line, which leads to the Deals sheet.
 */
export function InvitationAlert(): ReactNode {
  const invitations = useInvitations();
  const { seat } = useTable();
  const phone = usePhone();
  const { show } = useSidePanel();
  const [putOff, setPutOff] = useState<string[]>([]);
  // A second invitation to the same alliance must ring again.
  const stillOpen = putOff.filter((id) => invitations.some((each) => each.id === id));
  if (stillOpen.length < putOff.length) setPutOff(stillOpen);

  const alliance = invitations.find(({ id }) => !putOff.includes(id));
  const id = alliance?.id;
  const settled = useSettled(id ?? null);
  useEffect(() => void (id && chime()), [id]);
  if (!alliance) return null;
  const later = (
    <Button tone="quiet" className="ml-auto" onClick={() => setPutOff([...putOff, alliance.id])}>
      Later
    </Button>
  );
  if (phone)
    return (
      <section
        aria-label="An invitation for you"
        className={clsx(
          "flex shrink-0 animate-rise items-center rounded-xl border border-status/60 bg-call pl-2.5",
          !settled && "pointer-events-none",
        )}
      >
        <p className="line-clamp-2 flex-1 pr-2 text-[13px] leading-4 wrap-anywhere">
          <PhraseText phrase={headlineOf(alliance, seat)} />
        </p>
        <Button onClick={() => show("deals")}>Read</Button>
        {later}
      </section>
    );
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
        {later}
      </Invitation>
    </section>
  );
}
