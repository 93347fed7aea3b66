import { respondLive } from "@/lib/live/respond";
import { presenterSource } from "@/lib/live/slides-source";
import { runtime } from "@/lib/server/runtime";
import { subjectStream } from "../../subject";

export const GET = subjectStream(({ debrief: { session, activity } }, request) =>
  respondLive(request, presenterSource(session, runtime().decks, activity.number)),
);
