import { nanoid } from "nanoid";
import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { userAgentFromString } from "next/server";
import type { ReactNode } from "react";
import { knownPerson, participantToken, sessionWithCode } from "@/app/_auth/participant";
import { linkedStudentIn } from "@/app/_auth/student";
import { EntryPage } from "@/app/_ui/page/entry-page";
import { FrameMaker } from "@/lib/live/frames";
import { studentSource } from "@/lib/live/student-source";
import { runtime } from "@/lib/server/runtime";
import { participantOf, whyClosed } from "@/lib/sessions/joining/join";
import { hasJoined, hasLeft } from "@/lib/sessions/joining/join-status";
import { notePhone } from "@/lib/sessions/joining/join-address";
import type { LiveSession } from "@/lib/sessions/live-session";
import { hasClassList } from "@/lib/sessions/roster/choices";
import { signOfLife } from "@/lib/sessions/seating/stand-ins";
import type { PageParams } from "@/app/_ui/page/params";
import { JoinForm } from "./join-form";
import { ContinueAs } from "./join/continue-as";
import { JoinAs } from "./join/join-as";
import { Removed } from "./join/removed";
import { PrivacyNotice } from "./privacy/notice";
import { StudentPage } from "./student-page";

const SIGNED_OUT =
  "This device has been signed out. If that is a mistake, choose “I was already in”.";

export default async function PlayPage({ params }: PageParams<"code">): Promise<ReactNode> {
  const { code } = await params;
  const known = await knownPerson(code);
  const session = known?.session ?? (await sessionWithCode(code));
  // The cookie is kept for the address with the code as it is really spelt.
  if (session?.row.code !== code) redirect(`/?code=${encodeURIComponent(code)}`);
  await noteIfPhone(session);

  if (known?.person.removed) return <Removed code={code} name={known.person.name} />;
  if (known) {
    await signOfLife(session, known.person.id, true);
    const first = new FrameMaker(studentSource(session, known.person.id)).next();
    const page = <StudentPage first={first} code={code} />;
    // In a sample class the only person is its instructor.
    if (session.row.simulated) return page;
    return (
      <ContinueAs code={code} title={session.row.title} name={known.person.name}>
        {page}
      </ContinueAs>
    );
  }
  const student = await linkedStudentIn(session.row.courseId);
  if (student) {
    const person = participantOf(session, student.id);
    const elsewhere = hasJoined(person) && !hasLeft(person);
    return (
      <JoinAs
        {...{ code, elsewhere }}
        token={nanoid()}
        title={session.row.title}
        name={person?.name ?? student.name}
      />
    );
  }
  const signedOut = Boolean(await participantToken());
  return (
    <EntryPage title={session.row.title} lead={signedOut && SIGNED_OUT} footer={<PrivacyNotice />}>
      <JoinForm
        code={code}
        token={nanoid()}
        closed={whyClosed(session)}
        hasList={hasClassList(session)}
        signedOut={signedOut}
      />
    </EntryPage>
  );
}

async function noteIfPhone(session: LiveSession): Promise<void> {
  const sent = await headers();
  const { type } = userAgentFromString(sent.get("user-agent") ?? "").device;
  if (type !== "mobile" && type !== "tablet") return;
  // The page must load even if the phone's visit cannot be recorded.
  await notePhone(session, runtime().network(), sent.get("x-forwarded-host") ?? "").catch(
    () => null,
  );
}
