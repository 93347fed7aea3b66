import { respondWithFile } from "@/lib/debrief/download";
import { subjectRoute } from "../subject";

export const GET = subjectRoute(({ debrief }) => respondWithFile(debrief.participation()));
