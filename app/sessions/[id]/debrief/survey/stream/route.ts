import { surveySource } from "@/lib/debrief/survey/progress";
import { respondLive } from "@/lib/live/respond";
import { subjectRoute } from "../../subject";

export const GET = subjectRoute(({ debrief: { room, activity } }, request) =>
  respondLive(request, surveySource(room, activity)),
);
