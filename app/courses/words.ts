export const ERASING_A_STUDENT =
  "They go from the course’s list, with their private link. Their name, e-mail address, messages, survey answers, reports, reflections and marks go from every session of the course. Their moves stay, under no name. This cannot be undone.";
