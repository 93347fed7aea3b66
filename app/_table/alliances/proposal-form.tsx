import { useState, type ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { Button } from "@/app/_ui/controls/button";
import { SeatName } from "@/app/_ui/table/seats";
import { LONGEST_NAME } from "@/lib/engine/alliances/limits";
import { seatsUpTo, type Seat } from "@/lib/engine/seat";
import { Form } from "@/app/_ui/controls/form";
import { useAllianceSender } from "./use-alliances";

export function ProposalForm({ onClose }: { onClose: () => void }): ReactNode {
  const { occupants, seat, talk } = useTable();
  const { ready, send } = useAllianceSender();
  const [to, setTo] = useState<Seat[]>([]);
  const [name, setName] = useState("");
  const [secret, setSecret] = useState(false);
  const others = seatsUpTo(occupants.length).filter((each) => each !== seat);

  async function propose(): Promise<void> {
    if (await send({ type: "propose", to, secret }, name.trim())) onClose();
  }

  function whoWillKnow(): string {
    if (!talk.open) return "No alliance can be made while talk is closed.";
    if (!talk.inPrivate) return "The whole table sees the invitation, and the answer.";
    return secret
      ? "Only those invited and the instructor will know."
      : "The whole table is told once someone joins.";
  }

  return (
    <Form
      aria-label="Propose an alliance"
      className="flex animate-rise flex-col gap-2 rounded-xl border bg-paper px-2.5 py-2 text-[13px]"
      onSubmit={propose}
    >
      <fieldset className="min-w-0">
        <legend className="mb-1 text-xs font-medium text-soft">Invite</legend>
        <div className="grid grid-cols-2 gap-x-2">
          {others.map((other) => (
            <label key={other} className="flex min-h-7 phone:min-h-11 items-center gap-1.5">
              <input
                type="checkbox"
                checked={to.includes(other)}
                onChange={({ target }) =>
                  setTo(target.checked ? [...to, other] : to.filter((each) => each !== other))
                }
              />
              <SeatName seat={other} />
            </label>
          ))}
        </div>
      </fieldset>
      <div className="flex items-center gap-2">
        <input
          aria-label="Name of the alliance"
          className="field min-w-0 flex-1 px-2 py-1"
          placeholder="Name (optional)"
          autoComplete="off"
          maxLength={LONGEST_NAME}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        {talk.inPrivate && (
          <label className="flex min-h-7 phone:min-h-11 items-center gap-1.5">
            <input type="checkbox" checked={secret} onChange={() => setSecret(!secret)} />
            Secret
          </label>
        )}
      </div>
      <p className="text-xs text-soft">{whoWillKnow()}</p>
      <div className="flex gap-1.5">
        <Button type="submit" tone="primary" disabled={!ready || !talk.open || to.length === 0}>
          {to.length > 1 ? "Send invitations" : "Send invitation"}
        </Button>
        <Button tone="quiet" onClick={onClose}>
          Cancel
        </Button>
      </div>
    </Form>
  );
}
