import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { currentParticipant } from "@/app/_auth/participant";
import { buttonClass } from "@/app/_ui/button";
import { Doorway } from "@/app/_ui/doorway";
import { releasedTo } from "@/lib/debrief/personal/recipient";
import { runtime } from "@/lib/runtime/current";

/** Leads a student from their cookie to their private links. */
export default async function Page({
  params,
}: {
  params: Promise<{ code: string }>;
}): Promise<ReactNode> {
  const { code } = await params;
  const { room, person } =
    (await currentParticipant(code)) ?? redirect(`/play/${encodeURIComponent(code)}`);
  const recipients = await releasedTo(runtime().rooms, room, person.id);
  const links = await Promise.all(
    recipients.map(async (recipient) => ({
      href: await recipient.path(),
      label: `${recipient.activity.number}. ${recipient.table.game.about.title}, table ${recipient.table.number}`,
    })),
  );
  const [first, second] = links;
  if (!first) {
    return (
      <Doorway
        title="No report for you yet"
        lead="You have one for each game that you played, once your instructor releases it."
      />
    );
  }
  if (!second) redirect(first.href);
  return (
    <Doorway title="Your reports" lead={room.session.title}>
      <div className="flex flex-col gap-2">
        {links.map(({ href, label }) => (
          <a key={href} href={href} className={buttonClass({ size: "large" })}>
            {label}
          </a>
        ))}
      </div>
    </Doorway>
  );
}
