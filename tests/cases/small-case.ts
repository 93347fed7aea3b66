import type { Case } from "@/lib/cases/case";

export const SMALL_CASE: Case = {
  cornerOffice: "case",
  format: 1,
  title: "Café fit-out",
  background: "A made-up case.",
  issues: [
    { id: "start", title: "Start", options: ["March", "May"] },
    { id: "fee", title: "Fee", from: 0, to: 100, step: 50, unit: "€" },
  ],
  roles: [
    {
      id: "client",
      title: "Client",
      brief: "",
      noDeal: 25,
      points: { start: [20, 0], fee: [60, 0] },
    },
    {
      id: "supplier",
      title: "Supplier",
      brief: "",
      noDeal: 25,
      points: { start: [0, 40], fee: [0, 60] },
    },
  ],
};
