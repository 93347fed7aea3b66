import { debriefSource } from "@/lib/live/debrief-source";
import { respondLive } from "@/lib/live/respond";
import { subjectRoute } from "../subject";

export const GET = subjectRoute(({ debrief, table }, request) =>
  respondLive(request, debriefSource(debrief, table)),
);
