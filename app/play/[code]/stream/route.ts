import { currentParticipant } from "@/app/_auth/participant";
import { respondLive } from "@/lib/live/respond";
import { studentSource } from "@/lib/live/student-source";
import { signOfLife } from "@/lib/sessions/seating/stand-ins";
import type { RouteParams } from "@/app/_ui/page/params";

export async function GET(request: Request, { params }: RouteParams<"code">): Promise<Response> {
  const participant = await currentParticipant((await params).code);
  if (!participant) return new Response(null, { status: 401 });
  const { session, person } = participant;
  void signOfLife(session, person.id, false);
  return respondLive(request, {
    ...studentSource(session, person.id),
    revoked() {
      const now = session.participants.get(person.id);
      return now?.tokenHash !== person.tokenHash || now.removed;
    },
  });
}

/** An open page's heartbeat. */
export async function HEAD(_request: Request, { params }: RouteParams<"code">): Promise<Response> {
  const participant = await currentParticipant((await params).code);
  if (participant) void signOfLife(participant.session, participant.person.id, false);
  return new Response(null, { status: participant ? 204 : 401 });
}
