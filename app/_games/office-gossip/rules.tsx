import { Flame, Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { slanderDealt } from "@/lib/games/office-gossip/cards";
import type { View } from "@/lib/games/office-gossip/view";

const STEPS = [
  ["Whisper", "In silence, everyone plays one card face down. Only the gossip holds Slander."],
  ["Point", "Talk, and point at a scapegoat: anyone new, even yourself. A majority decides."],
  [
    "Face the pile",
    "It is shuffled and shown. A manager who is picked scores all the Brownie Points in it.",
  ],
];

export function Steps(): ReactNode {
  return (
    <ol className="grid gap-3 text-sm sm:grid-cols-3">
      {STEPS.map(([title, text], index) => (
        <li key={title}>
          <h3 className="font-display text-base font-semibold">{`${index + 1}. ${title}`}</h3>
          <p className="text-soft">{text}</p>
        </li>
      ))}
    </ol>
  );
}

function Fate({ title, tone, text }: Record<"title" | "tone" | "text", string>): ReactNode {
  return (
    <td className="rounded-lg border bg-card px-3 py-2 align-top phone:px-2">
      <strong className={`block font-display text-base ${tone}`}>{title}</strong>
      <span className="text-soft">{text}</span>
    </td>
  );
}

/** The four things that can happen to a scapegoat: the whole game at a glance. */
export function Fates(): ReactNode {
  return (
    <table className="w-full table-fixed border-separate border-spacing-1 text-left text-sm">
      <thead>
        <tr>
          <th scope="col" className="w-20 font-normal text-soft">
            You pick
          </th>
          <th scope="col" className="px-3">
            <Sparkles className="mr-1 inline size-4" />A clean pile
          </th>
          <th scope="col" className="px-3 text-bad">
            <Flame className="mr-1 inline size-4" />
            Slander in the pile
          </th>
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">A manager</th>
          <Fate title="Safe" tone="text-good" text="Plays on, and is never picked again." />
          <Fate title="Demoted" tone="text-bad" text="Only talks from now on." />
        </tr>
        <tr>
          <th scope="row">The gossip</th>
          <Fate title="Super Victory" tone="text-bad" text="The gossip wins at once." />
          <Fate title="Caught" tone="text-good" text="The top-scoring safe manager wins." />
        </tr>
      </tbody>
    </table>
  );
}

export function Rules({ view: { seats, options } }: { view: View }): ReactNode {
  const slander = slanderDealt(seats.length);
  const rest = seats.length - slander;
  return (
    <div className="space-y-4 text-sm">
      <p>
        {`One of you is secretly the gossip, and wins if ${slander} managers are demoted. Finding the gossip is not enough: you must pick them when the pile holds Slander.`}
      </p>
      <Steps />
      <Fates />
      <ul className="list-disc space-y-1 pl-5">
        <li>
          {`The gossip was dealt ${slander} Slander and ${rest} No Comment. Each manager was dealt ${slander} No Comment, and Brownie Points from 1 to ${rest}. A played card never returns.`}
        </li>
        <li>
          A majority must hold for 3 seconds, and until then you may move your hand. If time runs
          out, the most hands decide, and then lot.
        </li>
        <li>You may claim anything, true or false. The app never proves a claim.</li>
        <li>
          If no safe manager has points when the gossip is caught, the demoted manager with the most
          wins. If nobody has any, the latest to become safe wins; failing that, all the managers.
        </li>
        <li>
          {options.littlePeople
            ? "On a tie, each other demoted manager may give the Brownie Points left in their hand to one of the tied. If it is still a tie, the latest scapegoat among them wins."
            : "A tie goes to the latest scapegoat among the tied."}
        </li>
      </ul>
    </div>
  );
}
