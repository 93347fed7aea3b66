import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import type { CookTheBooks } from "@/lib/games/cook-the-books/types";
import type { View } from "@/lib/games/cook-the-books/view";

/** The rules as they hold at this table, with its size and options. */
export function Rules(): ReactNode {
  const { view } = useTable<CookTheBooks>();
  return (
    <div className="grid gap-x-8 gap-y-4 text-sm sm:grid-cols-2">
      {Object.entries(sections(view)).map(([title, points]) => (
        <section key={title}>
          <h3 className="eyebrow mb-1.5">{title}</h3>
          <ul className="list-disc space-y-1 pl-5">
            {points.map((point) => point && <li key={point}>{point}</li>)}
          </ul>
        </section>
      ))}
    </div>
  );
}

function sections({ setup, options, finalRound }: View): Record<string, (string | false)[]> {
  const rivals = setup.companies.length > 1;
  const blindDeal = rivals
    ? "Each company has an auditor’s card and an accountant’s. One of the four is set aside unseen, so your company is secret too."
    : "You both work at Albion. Of one auditor’s card and two accountants’, one is set aside unseen, so there may be no auditor.";
  return {
    Jobs: [
      setup.blindDeck
        ? blindDeal
        : "Each company has one secret auditor. The rest are accountants.",
      "Accountants want to cook the books and get away with it. Auditors want to catch them.",
      rivals && "Auditors know each other.",
      setup.hippies && "A hippie, marked with a flower, is known by all to be an accountant.",
      "Say what you like: nobody has to tell the truth.",
    ],
    "Each round": [
      "Everyone plays one card face down. They are shuffled and shown, so nobody sees who played which. If your time runs out, you play fair.",
      "A company with a Cook and no Audit gains 1 point, however many cooked. With an Audit it gains nothing, and is caught.",
      setup.votes &&
        "Then everyone votes for a player to bench. All who tie for the most votes play no card in the next round, but still talk and vote.",
      setup.votes && options.tieOfAll === "nobody" && "If everyone ties, nobody is benched.",
    ],
    Audits: [
      options.illegalAudit === "loses"
        ? "Only auditors may audit. If anyone else does, the auditors win at once."
        : "Only auditors can audit. Anyone else’s Audit counts as Play Fair.",
      setup.roaming
        ? "Auditors may play either company’s cards. Accountants play only their own company’s."
        : "Every card counts for its player’s own company.",
      setup.auditorsMayCook ? "An auditor may cook, as cover." : "Auditors may not cook.",
      "An auditor whose audits of a company find nothing twice in a row may never audit it again. A catch there resets the count.",
    ],
    "The end": [
      rivals
        ? "When a company is caught a second time, the auditors and the other company’s accountants win. If both are at once, only the auditors do."
        : "When Albion is caught a second time, the auditor wins.",
      rivals
        ? "Otherwise, when a company has 3 points or more and leads, its accountants win. Its auditor does not."
        : "When Albion has 3 points, its accountants win.",
      `With no winner after round ${finalRound}, the game is a draw.`,
    ],
  };
}
