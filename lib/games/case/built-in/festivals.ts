import type { Case } from "@/lib/cases/case";

export const festivals: Case = {
  cornerOffice: "case",
  format: 1,
  title: "Three Festivals",
  teaches: "Three parties and one prize: why every split can be outbid, and what makes one stick.",
  minutes: 20,
  scoreUnit: "thousand euros",
  background: `A foundation will pay for one joint summer season, run by two or three of the town's festivals. No festival can apply alone, and the size of the grant depends on who takes part.

Music and Theatre together would get €150,000. Music and Film would get €120,000. Theatre and Film would get €70,000. All three together would get €162,000.

The partners must agree how to split the grant before they apply, and a festival that is left out gets nothing. Applications close when this meeting ends. You may talk in private.`,
  coalitions: [
    { roles: ["music", "theatre"], value: 150 },
    { roles: ["music", "film"], value: 120 },
    { roles: ["theatre", "film"], value: 70 },
    { roles: ["music", "theatre", "film"], value: 162 },
  ],
  roles: [
    {
      id: "music",
      title: "Music festival",
      noDeal: 0,
      brief: `You run the oldest and largest of the three festivals, and the two best pairings both need you. Your board expects the largest share, and has said so.

Be careful, all the same. The other two can apply without you, and they may do so if they feel pushed around.

Your score is your share of the grant, in thousands. Get as much as you can.`,
    },
    {
      id: "theatre",
      title: "Theatre festival",
      noDeal: 0,
      brief: `You lost a sponsor this year, and need this money. Your natural partner is Music, since together you would get nearly as much as all three.

But Music can go to Film instead, and Film has little to lose by asking for less than you.

Your score is your share of the grant, in thousands. Get as much as you can.`,
    },
    {
      id: "film",
      title: "Film festival",
      noDeal: 0,
      brief: `You run the youngest and smallest of the three festivals. You add only €12,000 to what the other two could get without you, and they may well point that out.

But however they split their €150,000, you can offer one of them more than they are getting, and still have something left for yourself.

Your score is your share of the grant, in thousands. Get as much as you can.`,
    },
  ],
  teachingNote: `This case is short and lively. Allow 5 minutes to prepare, 20 to bargain and 20 to debrief. Let pairs step aside to talk.

No split is safe. To give every pair as much as it could get alone would take €170,000, and there is only €162,000, so someone can always tempt one partner away. Tables often go round in circles until trust, a sense of fairness or the clock stops them.

There are several fair answers, and each favours whoever proposes it. Equal shares give 54 each. The Shapley value, which is what each festival adds on average, gives about 76 to Music, 51 to Theatre and 36 to Film. Paying Film only what it adds to the other two gives it 12.

Show the shares against the Shapley value, and then who was outbid. Ask what made the last offer stick when the earlier ones did not, and ask those who were left out what they would do differently. Check in with them, since being left out can sting.

Three points to land. Your power is what the others would lose without you. The more you take, the cheaper you are to replace. When the numbers cannot hold a deal together, a principle or a relationship has to.`,
};
