import { respondWithFile } from "@/lib/exports/download";
import { subjectRoute } from "../subject";

export const GET = subjectRoute(({ debrief }) => respondWithFile(debrief.participation()));
