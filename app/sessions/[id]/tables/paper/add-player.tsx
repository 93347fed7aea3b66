import { useId, type ReactNode } from "react";
import { fetchValue } from "@/app/_live/send";
import { TextDialog } from "@/app/_ui/controls/text-dialog";
import { toast } from "@/app/_ui/controls/toasts";
import { LONGEST_NAME } from "@/lib/sessions/limits";
import { nameKey } from "@/lib/sessions/names";
import { useConsole } from "../../console";
import { addPaperPlayer } from "./actions";

interface AddPlayerProps {
  table: number;
  /** Everyone who is in the plan already. */
  seated: { name: string }[];
  onAdded: (person: string) => void;
  onClose: () => void;
}

export function AddPlayer({ table, seated, onAdded, onClose }: AddPlayerProps): ReactNode {
  const { id, people } = useConsole();
  const list = useId();
  const withSeat = (name: string): { name: string } | undefined =>
    seated.find((each) => nameKey(each.name) === nameKey(name));
  const absent = people.filter(
    ({ name, joinStatus }) => joinStatus !== "removed" && !withSeat(name),
  );

  async function add(name: string): Promise<boolean> {
    const namesake = withSeat(name);
    if (namesake) {
      toast(
        `${namesake.name} has a seat. Move them, or add a surname for someone else.`,
        "problem",
      );
      return false;
    }
    const person = await fetchValue(() => addPaperPlayer(id, name));
    if (person) onAdded(person);
    return person !== null;
  }

  return (
    <>
      <TextDialog
        title={`Add a player to table ${table}`}
        label="Name"
        hint={`They need no device.${absent.length > 0 ? " Type a new name, or pick someone who is not here." : ""}`}
        list={list}
        maxLength={LONGEST_NAME}
        submitLabel="Add"
        onSubmit={add}
        onClose={onClose}
      />
      <datalist id={list}>
        {absent.map((person) => (
          <option key={person.id} value={person.name} />
        ))}
      </datalist>
    </>
  );
}
