import { Plus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { Button } from "@/app/_ui/controls/button";
import { isFormed } from "@/lib/engine/alliances/state";
import { AllianceCard } from "./alliance-card";
import { Invitation } from "./invitation";
import { ProposalForm } from "./proposal-form";
import { useInvitations } from "./use-alliances";

/** Every game's part of the Deals tab. */
export default function Alliances(): ReactNode {
  const { alliances, seat, status, talk } = useTable();
  const invitations = useInvitations();
  const [proposing, setProposing] = useState(false);
  if (talk.alliances === false) return null;
  const playing = status === "playing";
  const known = alliances
    .filter((each) => !invitations.includes(each) && (playing || isFormed(each)))
    .sort((a, b) => Number(b.members.includes(seat)) - Number(a.members.includes(seat)));
  return (
    <section aria-label="Alliances" className="flex flex-col gap-1.5">
      <div className="flex min-h-7 items-center justify-between">
        <h3 className="eyebrow">Alliances</h3>
        {playing && !proposing && (
          <Button size="small" onClick={() => setProposing(true)}>
            <Plus aria-hidden />
            Propose an alliance
          </Button>
        )}
      </div>
      {playing && proposing && <ProposalForm onClose={() => setProposing(false)} />}
      {invitations.map((alliance) => (
        <Invitation key={alliance.id} alliance={alliance} />
      ))}
      {known.map((alliance) => (
        <AllianceCard key={alliance.id} alliance={alliance} />
      ))}
      {invitations.length + known.length === 0 && !proposing && (
        <p className="text-xs text-soft">
          {playing
            ? "None that you know of. An alliance says that you are on the same side. No rule holds anyone to it."
            : "None that you know of stood at the end."}
        </p>
      )}
    </section>
  );
}
