import type { Case } from "@/lib/cases/case";

/** For practice alone, so that no case that a class may play is given away. */
export const jazzNight: Case = {
  cornerOffice: "case",
  format: 1,
  title: "Jazz Night",
  background:
    "A café wants live music for its tenth birthday, and a local trio is free that week. They must agree on the fee, the evening, and who brings the sound system.",
  issues: [
    { id: "fee", title: "Fee", options: ["€400", "€500", "€600", "€700", "€800"] },
    { id: "evening", title: "Evening", options: ["Thursday", "Friday", "Saturday"] },
    { id: "sound", title: "Sound system", options: ["The trio’s", "Half each", "The café’s"] },
  ],
  roles: [
    {
      id: "cafe",
      title: "Café owner",
      brief:
        "Money is tight, and the evening matters just as much: a Saturday would fill every table. You can borrow a sound system, though fetching it is a chore. With no deal, your nephew plays records.",
      noDeal: 35,
      points: { fee: [40, 30, 20, 10, 0], evening: [0, 20, 40], sound: [20, 10, 0] },
    },
    {
      id: "trio",
      title: "Band leader",
      brief:
        "Your van has broken down, so bringing your own sound system would cost you dearly. You like to keep weekends free for weddings, but none is booked that week. With no deal, you play a hotel lobby.",
      noDeal: 35,
      points: { fee: [0, 10, 20, 30, 40], evening: [20, 10, 0], sound: [0, 20, 40] },
    },
  ],
};
