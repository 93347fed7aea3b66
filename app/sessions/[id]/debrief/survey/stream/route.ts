import { surveySource } from "@/lib/live/survey-source";
import { respondLive } from "@/lib/live/respond";
import { subjectRoute } from "../../subject";

export const GET = subjectRoute(({ debrief: { room, activity } }, request) =>
  respondLive(request, surveySource(room, activity)),
);
