import type { Metadata } from "next";
import type { ReactNode } from "react";
import { devicesSession, deviceToken } from "@/app/_auth/device";
import { ownSession } from "@/app/_auth/instructor";
import { buttonClass } from "@/app/_ui/controls/button";
import { EntryPage, ContinueLink } from "@/app/_ui/page/entry-page";
import { ASKING_MINUTES, waitingNumber } from "@/lib/auth/pairing";
import { runtime } from "@/lib/server/runtime";
import { AskButton, UnpairButton, WaitingNumber } from "./steps";

export const metadata: Metadata = { title: "Pair this device" };

export default async function PairPage(): Promise<ReactNode> {
  const session = await ownSession(await devicesSession());
  if (session) {
    const { id, title } = session.row;
    return (
      <EntryPage title={title} lead="This device is paired for today." footer={<UnpairButton />}>
        <div className="flex flex-col gap-3">
          <ContinueLink href={`/sessions/${id}`}>Console and remote</ContinueLink>
          <a href={`/projector/${id}`} className={buttonClass({ size: "large" })}>
            Projector
          </a>
        </div>
      </EntryPage>
    );
  }

  const token = await deviceToken();
  const number = token && (await waitingNumber(runtime().db, token));
  return number ? (
    <EntryPage
      title="Type this on your laptop"
      lead="In your session’s console, choose Pair a device."
      footer={`It lasts ${ASKING_MINUTES} minutes, and is of no use to anyone else who sees it.`}
    >
      <WaitingNumber number={number} />
    </EntryPage>
  ) : (
    <EntryPage
      title="Pair this device"
      lead="For instructors: use it as your console, remote or projector today, with no password."
    >
      <AskButton />
    </EntryPage>
  );
}
