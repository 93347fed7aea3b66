import type { SurveyPlace } from "@/lib/sessions/survey/form";

export interface Subject extends Pick<SurveyPlace, "activity"> {
  sessionId: string;
}

/** The address of the survey's page, or of one of the routes under it. */
export function surveyAddress(
  { sessionId, activity }: Subject,
  route: "" | "/stream" | "/reports" | "/report" | "/report/pdf" = "",
  whose: { table: string; person: string } | Record<string, never> = {},
): string {
  const query = new URLSearchParams({ activity: `${activity}`, ...whose });
  return `/sessions/${sessionId}/debrief/survey${route}?${query}`;
}
