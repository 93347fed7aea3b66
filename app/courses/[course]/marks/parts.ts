import type { Part } from "@/lib/courses/marks/marking";

export const PARTS: { part: Part; label: string; hint: string }[] = [
  { part: "attendance", label: "Taking part", hint: "The share of sessions that they came to." },
  {
    part: "reflection",
    label: "Reflections",
    hint: "The average of your marks. One that is missing at its deadline is 0.",
  },
  {
    part: "results",
    label: "Results",
    hint: "How many in the same role they did better than. Marking this makes a class guarded.",
  },
];
