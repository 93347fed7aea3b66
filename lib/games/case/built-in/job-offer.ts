import type { Case } from "@/lib/cases/case";

export const jobOffer: Case = {
  cornerOffice: "case",
  format: 1,
  title: "The Job Offer",
  teaches: "Six issues between two sides: trading what matters less for what matters more.",
  minutes: 30,
  background: `Kestrel Marine builds electric ferries, and has 140 staff and more orders than it can manage. After three interviews it has offered a job as project lead to an engineer who now works for a larger shipyard.

Both would like it to work. The hiring manager and the candidate meet today to settle six things: the salary, a signing bonus, days at home, a training budget, travel to customers, and which project the candidate will lead.

A deal must settle all six. You may say whatever you like about what matters to you, but do not show your points.`,
  issues: [
    { id: "salary", title: "Salary", from: 72000, to: 88000, step: 2000, unit: "€" },
    { id: "bonus", title: "Signing bonus", from: 0, to: 12000, step: 3000, unit: "€" },
    {
      id: "home",
      title: "Days at home",
      options: ["None", "1 a week", "2 a week", "3 a week", "4 a week"],
    },
    { id: "training", title: "Training budget", from: 0, to: 8000, step: 2000, unit: "€" },
    {
      id: "travel",
      title: "Travel to customers",
      options: ["None", "2 weeks a year", "4 weeks a year", "6 weeks a year", "8 weeks a year"],
    },
    {
      id: "project",
      title: "First project",
      options: ["Island ferry", "River taxi", "Harbour refit", "Charging pier"],
    },
  ],
  roles: [
    {
      id: "candidate",
      title: "Candidate",
      noDeal: 40,
      points: {
        salary: [0, 32],
        bonus: [0, 8],
        home: [0, 7, 14, 21, 28],
        training: [0, 16],
        travel: [4, 3, 2, 1, 0],
        project: [0, 4, 8, 12],
      },
      brief: `You like Kestrel, but your present job is safe, and you can stay in it. Staying is worth 40 points to you.

Salary matters most, since every later rise builds on it. Days at home come close: Kestrel's yard is ninety minutes from your door, and you will not move house. You also want to qualify in battery safety, which is an expensive course.

A signing bonus would be pleasant, but it comes only once. You would rather not travel, though you hardly mind.

You would love to lead the charging pier, which is new ground. The island ferry is the firm's showpiece, and you expect to be pushed towards it, but it is the work that you already do.

Get as many points as you can.`,
    },
    {
      id: "manager",
      title: "Hiring manager",
      noDeal: 40,
      points: {
        salary: [32, 0],
        bonus: [28, 0],
        home: [8, 6, 4, 2, 0],
        training: [4, 0],
        travel: [0, 4, 8, 12, 16],
        project: [0, 4, 8, 12],
      },
      brief: `This is your first choice, but you have a second who would accept tomorrow. Hiring that person is worth 40 points to you.

Salary matters most, since the other project leads will hear of it. A signing bonus is almost as bad: cash is very short until two ferries are delivered, and it would come from your own budget. You also need someone who will visit customers, who are complaining that they never see anyone.

You prefer people to be at the yard, though others work well from home. Training costs you little, since a public grant pays for most of it.

Nobody wants to lead the charging pier, and you badly need someone to. You expect the candidate to ask for the island ferry, the firm's showpiece, which already has plenty of people.

Get as many points as you can.`,
    },
  ],
  teachingNote: `Use this after a case about a single price. Allow 10 minutes to prepare, 30 to bargain and 25 to debrief.

The issues are of three kinds. Salary divides: both care equally, in opposite directions. Four can be traded: days at home and training matter more to the candidate, and the bonus and travel matter more to the manager. On the first project they agree, since both want the charging pier, though each expects the other to want the island ferry.

A pair who meet in the middle on everything, and take the river taxi, get 48 points each. A pair who make both trades and find the pier get 72 each at the same salary. Neither had to be tougher to get there.

Show the class's deals under the frontier, and then one table's deal beside a package that both would have preferred. Ask the pairs on the frontier what they asked each other. Then ask who missed the pier, and whether anyone noticed that they agreed and still charged for it.

Three points to land. Differences in priorities are what make a deal bigger. Ask what matters most, and offer whole packages, since settling one issue at a time turns each into a tug of war. Do not assume that they want the opposite of what you want.`,
};
