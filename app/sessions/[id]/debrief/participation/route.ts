import { respondWithFile } from "@/lib/exports/download";
import { participationFile } from "@/lib/exports/debrief-files";
import { subjectRoute } from "../subject";

export const GET = subjectRoute(({ debrief }) => respondWithFile(participationFile(debrief)));
