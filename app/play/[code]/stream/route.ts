import { currentParticipant } from "@/app/_auth/participant";
import { respondLive } from "@/lib/live/respond";
import { studentSource } from "@/lib/live/student-source";

interface Context {
  params: Promise<{ code: string }>;
}

export async function GET(request: Request, { params }: Context): Promise<Response> {
  const participant = await currentParticipant((await params).code);
  if (!participant) return new Response(null, { status: 401 });
  const { room, person } = participant;
  room.presence.heard(person.id);
  return respondLive(request, studentSource(room, person.id));
}

/** An open page's heartbeat. */
export async function HEAD(_request: Request, { params }: Context): Promise<Response> {
  const participant = await currentParticipant((await params).code);
  participant?.room.presence.heard(participant.person.id);
  return new Response(null, { status: participant ? 204 : 401 });
}
