import { surveySource } from "@/lib/live/survey-source";
import { respondLive } from "@/lib/live/respond";
import { subjectStream } from "../../subject";

export const GET = subjectStream(({ debrief: { session, activity } }, request) =>
  respondLive(request, surveySource(session, activity)),
);
