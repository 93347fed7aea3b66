import { nanoid } from "nanoid";
import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { userAgentFromString } from "next/server";
import type { ReactNode } from "react";
import { knownPerson, participantToken, roomWithCode } from "@/app/_auth/participant";
import { Doorway } from "@/app/_ui/page/entry-page";
import { FrameMaker } from "@/lib/live/frames";
import { studentSource } from "@/lib/live/student-source";
import { runtime } from "@/lib/server/runtime";
import { whyClosed } from "@/lib/sessions/joining/join";
import { notePhone } from "@/lib/sessions/joining/join-address";
import type { Room } from "@/lib/sessions/live-session";
import { hasClassList } from "@/lib/sessions/roster/choices";
import { signOfLife } from "@/lib/sessions/seating/stand-ins";
import { JoinForm } from "./join-form";
import { ContinueAs } from "./join/continue-as";
import { Removed } from "./join/removed";
import { PrivacyNotice } from "./privacy/notice";
import { StudentPage } from "./student-page";

const SIGNED_OUT =
  "This device has been signed out. If that is a mistake, choose “I was already in”.";

export default async function PlayPage({
  params,
}: {
  params: Promise<{ code: string }>;
}): Promise<ReactNode> {
  const { code } = await params;
  const known = await knownPerson(code);
  const room = known?.room ?? (await roomWithCode(code));
  // The cookie is kept for the address with the code as it is really spelt.
  if (room?.session.code !== code) redirect(`/?code=${encodeURIComponent(code)}`);
  await noteIfPhone(room);

  if (known?.person.removed) return <Removed code={code} name={known.person.name} />;
  if (known) {
    await signOfLife(room, known.person.id, true);
    const first = new FrameMaker(studentSource(room, known.person.id)).next();
    const page = <StudentPage first={first} code={code} />;
    // In a sample class the only person is its instructor.
    if (room.session.simulated) return page;
    return (
      <ContinueAs code={code} title={room.session.title} name={known.person.name}>
        {page}
      </ContinueAs>
    );
  }
  const signedOut = Boolean(await participantToken());
  return (
    <Doorway title={room.session.title} lead={signedOut && SIGNED_OUT} footer={<PrivacyNotice />}>
      <JoinForm
        code={code}
        token={nanoid()}
        closed={whyClosed(room)}
        hasList={hasClassList(room)}
        signedOut={signedOut}
      />
    </Doorway>
  );
}

async function noteIfPhone(room: Room): Promise<void> {
  const sent = await headers();
  const { type } = userAgentFromString(sent.get("user-agent") ?? "").device;
  if (type !== "mobile" && type !== "tablet") return;
  // The page matters more than the note.
  await notePhone(room, runtime().network(), sent.get("x-forwarded-host") ?? "").catch(() => null);
}
