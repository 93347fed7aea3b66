import { debriefSource } from "@/lib/live/debrief-source";
import { respondLive } from "@/lib/live/respond";
import { subjectStream } from "../subject";

export const GET = subjectStream(({ debrief, table }, request) =>
  respondLive(request, debriefSource(debrief, table)),
);
