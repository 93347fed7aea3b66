import type { Case } from "@/lib/cases/case";

export const roaster: Case = {
  cornerOffice: "case",
  format: 1,
  title: "The Roaster",
  teaches: "One price between two sides: walk-away points, the bargaining zone and first offers.",
  minutes: 15,
  scoreUnit: "euros gained",
  background: `Tinder Lane Coffee is giving up roasting its own beans, and is selling its roaster: a 15 kg drum machine, nine years old, in green enamel and brass. It has been serviced every year and works well.

Oxbow Bakery, across town, wants to start roasting, and has been to see it. The two owners meet today. Delivery and payment are settled, and only the price is left.

Machines like this are seldom sold. Lately, advertised prices have run from €8,000 for a worn one to €30,000 for one that is nearly new.`,
  issues: [{ id: "price", title: "Price", from: 8000, to: 30000, step: 250, unit: "€" }],
  roles: [
    {
      id: "seller",
      title: "Seller",
      noDeal: 0,
      points: { price: [-5000, 17000] },
      brief: `You own Tinder Lane Coffee. The builders come on Monday to turn the roasting room into twenty more seats, so the machine has to be gone by then. The buyer does not know that.

A dealer has offered you €13,000 and would collect it on Friday. Nobody else has answered your advertisement. If you do not agree today, you will ring the dealer.

You paid €34,000 for it, and fitted a new burner last spring. You think that it is the best roaster in the city, and it hurts to see it go cheaply.

Your score is what you get above the dealer's €13,000. Get as much as you can.`,
    },
    {
      id: "buyer",
      title: "Buyer",
      noDeal: 0,
      points: { price: [13000, -9000] },
      brief: `You own Oxbow Bakery. You have just signed a contract to supply a hotel with your own coffee from next month, and you do not yet have a roaster. The seller does not know that.

You have found one other machine that would do, 600 km away. With transport and fitting it would cost you €21,000. If you do not agree today, you will buy that one.

Your mechanic says that this roaster is sound, though its bearings will need replacing in a few years and parts are getting scarce. Whatever you save goes towards a second oven.

Your score is what you save against the other machine's €21,000. Pay as little as you can.`,
    },
  ],
  teachingNote: `Use this as a first case. Allow 5 minutes to prepare, 15 to bargain and 20 to debrief.

The seller can get €13,000 elsewhere and the buyer would pay €21,000 elsewhere, so any price between them beats no deal for both. That zone is €8,000 wide, and every euro of it that one side gains, the other loses. Each side also has a deadline that the other does not know about, so both tend to feel like the weaker one.

Show the spread of prices first: everyone had the same facts, and they ended thousands apart. Ask each side where they thought the other's limit was, and only then show the zone. Then set first offers against final prices, and targets against results.

Three points to land. Your walk-away point comes from your best alternative, and not from what you once paid. The other side's alternative deserves as much preparation as your own. A first offer tends to pull the result towards it, so make one when you know enough to make it ambitious.`,
};
