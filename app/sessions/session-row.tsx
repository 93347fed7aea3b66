import { Users } from "lucide-react";
import { Link } from "@/app/_ui/controls/link";
import type { ReactNode } from "react";
import { send } from "@/app/_live/send";
import { Menu, type MenuItem } from "@/app/_ui/controls/menu";
import { Tag } from "@/app/_ui/controls/tag";
import { toast } from "@/app/_ui/controls/toasts";
import { counted } from "@/lib/engine/phrase";
import { saveFile } from "./[id]/debrief/save-file";
import { archiveSession } from "./actions";
import type { Task } from "./session-dialog";
import type { Listed } from "./when";

interface SessionRowProps {
  session: Listed;
  onTask: (task: Task, id: string) => void;
}

export function SessionRow({ session, onTask }: SessionRowProps): ReactNode {
  const { id, title, code, simulated, archived, sharedBy, assistants } = session;
  const { unfinished, inPlay } = session;
  const facts = [
    archived && session.course,
    session.when,
    session.course && session.section,
    !simulated && counted(session.people, "student"),
    [...new Set(session.games)].join(", "),
    sharedBy && `shared by ${sharedBy}`,
  ];

  async function toggleArchived(): Promise<void> {
    if (await send(() => archiveSession(id, !archived))) {
      toast(`“${title}” is ${archived ? "back in your list" : "archived"}.`);
    }
  }

  async function save(): Promise<void> {
    const problem = await saveFile(`/sessions/export/${id}`);
    if (problem) toast(problem, "problem");
  }

  const items: MenuItem[] = [
    {
      label: session.course ? "Title, date and course" : "Title and course",
      onPick: () => onTask("label", id),
    },
    { label: "Duplicate", hint: "To teach it again", onPick: () => onTask("duplicate", id) },
    { label: "Share", hint: "With an assistant", onPick: () => onTask("share", id) },
    { label: "Export", hint: "As one file, to keep or move", onPick: () => void save() },
    {
      label: archived ? "Bring back" : "Archive",
      onPick: () => (unfinished && !archived ? onTask("archive", id) : void toggleArchived()),
    },
    { label: "Delete", onPick: () => onTask("delete", id) },
  ];

  return (
    <li className="flex items-center pr-2 first:rounded-t-xl last:rounded-b-xl hover:bg-paper">
      <Link
        href={`/sessions/${id}`}
        className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3 gap-y-1 rounded-xl py-3 pr-2 pl-5 -outline-offset-2"
      >
        <span className="min-w-0 flex-1 max-sm:basis-full">
          <span className="block truncate font-semibold">{title}</span>
          <span className="text-sm wrap-anywhere text-soft">
            {facts.filter(Boolean).join(" · ")}
          </span>
        </span>
        {(sharedBy ?? assistants.length > 0) && (
          <Tag>
            <Users />
            {sharedBy ? "You assist" : "Shared"}
          </Tag>
        )}
        {session.date === session.today && <Tag tone="call">Today</Tag>}
        {simulated && <Tag>Simulated</Tag>}
        {unfinished && (inPlay ? <Tag tone="good">In play</Tag> : <Tag>Paused</Tag>)}
        <span translate="no" className="w-16 text-sm font-semibold tracking-widest text-soft">
          {code}
        </span>
      </Link>
      <div className="w-10.5 shrink-0">
        {!sharedBy && <Menu dots label={`More for ${title}`} items={items} />}
      </div>
    </li>
  );
}
