import type { Case } from "@/lib/cases/case";

export const gasworks: Case = {
  cornerOffice: "case",
  format: 1,
  title: "The Old Gasworks",
  teaches: "Five parties, two with a veto: building a coalition, blocking one, and being left out.",
  minutes: 45,
  needed: 4,
  background: `The gasworks by the canal has stood empty for thirty years. A developer wants to build a new quarter there, and the city has called everyone to one last meeting before its option on the land runs out.

Five things are open: how tall the buildings are, how many of the homes are affordable, what becomes of the iron gasholder, what kind of shops there are, and who pays to clean the soil.

The plan goes ahead if four of the five parties sign it. The developer and the city must both be among them. It then applies to everyone, including a party that did not sign. You may talk in private, and say what you like, but do not show your points.`,
  issues: [
    {
      id: "height",
      title: "Height",
      options: ["4 storeys", "7 storeys", "10 storeys", "14 storeys"],
    },
    { id: "homes", title: "Affordable homes", options: ["10%", "20%", "30%", "40%"] },
    {
      id: "gasholder",
      title: "The gasholder",
      options: ["Demolished", "Frame kept round a park", "Restored as a hall"],
    },
    {
      id: "shops",
      title: "Shops",
      options: ["A shopping centre", "A supermarket", "Small units only"],
    },
    {
      id: "soil",
      title: "Who cleans the soil",
      options: ["The developer", "Half each", "The city"],
    },
  ],
  roles: [
    {
      id: "developer",
      title: "Developer",
      veto: true,
      noDeal: 50,
      points: {
        height: [0, 16, 28, 35],
        homes: [20, 15, 8, 0],
        gasholder: [12, 8, 0],
        shops: [8, 5, 0],
        soil: [0, 14, 25],
      },
      brief: `You have another site in another city, which is worth 50 points to you. Your lenders will back nothing that is worth less.

Height pays for everything else, and below seven storeys the sums hardly work. Your next worry is the soil, since nobody knows what is down there. Each affordable home is sold at cost, but you can carry a good many if you can build high.

You have said in public that the gasholder must go and that a shopping centre is essential. In truth, both matter less to you than people think.

No plan passes without you. Get as many points as you can.`,
    },
    {
      id: "city",
      title: "City council",
      veto: true,
      noDeal: 52,
      points: {
        height: [0, 8, 14, 12],
        homes: [0, 14, 28, 40],
        gasholder: [0, 8, 5],
        shops: [8, 6, 0],
        soil: [30, 17, 0],
      },
      brief: `There is an election in a year, and the mayor has promised affordable homes. That comes before everything. If this meeting fails, the land goes to a warehouse firm, which is worth 52 points to you.

The city is short of money, and cleaning the soil would mean cuts elsewhere. You like height, up to a point, because it means more homes. Large shops pay more tax than small ones. A park inside the gasholder's frame would look well on a leaflet.

No plan passes without you. Get as many points as you can.`,
    },
    {
      id: "residents",
      title: "Residents’ association",
      noDeal: 52,
      points: {
        height: [40, 30, 12, 0],
        homes: [0, 8, 15, 20],
        gasholder: [0, 22, 10],
        shops: [0, 12, 7],
        soil: [6, 3, 0],
      },
      brief: `You speak for the terraced streets to the north, whose gardens would lie in the shadow of any tower. Height is what your members shout about. If there is no plan, they keep their light and their view of a ruin, which is worth 52 points.

They also have nowhere for children to play, nowhere to buy groceries, and sons and daughters who cannot afford to live nearby. A shopping centre would fill their streets with cars.

You have no veto. The plan can pass without you, unless the heritage trust or the traders refuse too. Get as many points as you can.`,
    },
    {
      id: "heritage",
      title: "Heritage trust",
      noDeal: 55,
      points: {
        height: [20, 16, 8, 0],
        homes: [0, 0, 0, 0],
        gasholder: [0, 35, 60],
        shops: [0, 5, 15],
        soil: [0, 2, 5],
      },
      brief: `The gasholder dates from 1884, and is the last of its kind in the region. You want it restored. Keeping only the frame would be second best, and demolition would be the worst defeat in the trust's history. With no plan, you can go on campaigning to have it protected, which is worth 55 points.

Low buildings and small shops would suit its setting. You trust the city's diggers a little more than the developer's. You have no view at all on affordable homes, though others need not know that.

You have no veto. The plan can pass without you, unless the residents or the traders refuse too. Get as many points as you can.`,
    },
    {
      id: "traders",
      title: "High Street traders",
      noDeal: 55,
      points: {
        height: [0, 10, 20, 26],
        homes: [8, 6, 3, 0],
        gasholder: [0, 6, 16],
        shops: [0, 22, 45],
        soil: [5, 3, 0],
      },
      brief: `You speak for sixty small shops, five minutes' walk from the site. A shopping centre would close half of them, and even a supermarket would hurt. With no plan, trade stays as it is, which is worth 55 points.

Apart from that, you want this built, and built tall, since every new home is a customer. That puts you at odds with the residents, who take you for an ally. A restored hall would bring visitors at weekends.

You have no veto. The plan can pass without you, unless the residents or the heritage trust refuse too. Get as many points as you can.`,
    },
  ],
  teachingNote: `Use this once the class has traded issues in pairs. Allow 15 minutes to prepare, 45 to bargain and 30 to debrief. Encourage private talk.

Few of the 432 possible plans can pass, and fewer still suit all five. The developer and the city each have a veto, but they cannot pass anything alone: they need two of the three small parties. Any two of those three can therefore block, if they find each other and hold together. That is hard, because the residents want low buildings and the traders want tall ones.

The plans that suit everyone have ten storeys and no shopping centre, and save the gasholder in some form. The developer gives up the two things that it has been loudest about, which cost it least.

Show how support rose and fell with each proposal, and who was left out. Ask the small parties whether they knew that they could block, and ask whoever was left out when they first noticed. Ask the veto holders whom they approached first, and why.

Three points to land. Count the signatures that you need, and those that could stop you, before you argue about terms. The order in which you talk to people is a decision. A party with no veto has power only until the others have enough without it.`,
};
