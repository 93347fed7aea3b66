import { nanoid } from "nanoid";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { currentParticipant, roomWithCode } from "@/app/_auth/participant";
import { Doorway } from "@/app/_ui/doorway";
import { FrameMaker } from "@/lib/live/frames";
import { studentSource } from "@/lib/live/student-source";
import { JoinForm } from "./join-form";
import { StudentPage } from "./student-page";

export default async function PlayPage({
  params,
}: {
  params: Promise<{ code: string }>;
}): Promise<ReactNode> {
  const { code } = await params;
  const room = await roomWithCode(code);
  // The cookie is kept for the address with the code as it is really spelt.
  if (room?.session.code !== code) redirect(`/?code=${encodeURIComponent(code)}`);

  const participant = await currentParticipant(code);
  if (participant) {
    return (
      <StudentPage
        first={new FrameMaker(studentSource(room, participant.person.id)).next()}
        code={code}
      />
    );
  }
  return (
    <Doorway
      title={room.session.title}
      footer="Your instructor can see your name, your moves and your messages. Nothing is sent anywhere else."
    >
      <JoinForm code={code} token={nanoid()} />
    </Doorway>
  );
}
