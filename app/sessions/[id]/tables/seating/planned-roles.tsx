import { Lock, Users } from "lucide-react";
import type { ReactNode } from "react";
import { listOf } from "@/lib/engine/phrase";
import type { Casting } from "./casting";
import type { Student } from "./use-seating";

interface TableProps {
  casting: Casting;
  people: Student[];
}

export function RoleSelect({
  casting,
  people,
  person,
}: TableProps & { person: Student }): ReactNode {
  const read = casting.titles[casting.read[person.id] ?? -1];
  if (read !== undefined) {
    return (
      <p
        title={`${person.name} has this role’s brief, and keeps the role`}
        className="mb-1 flex h-7 items-center gap-1 px-1.5 text-xs text-soft"
      >
        <Lock role="img" aria-label="Has the brief of" className="size-3 shrink-0" />
        <span className="truncate">{read}</span>
      </p>
    );
  }
  return (
    <select
      aria-label={`Role of ${person.name}`}
      className="field mb-1 h-7 w-full px-1 py-0 text-xs pointer-coarse:min-h-11"
      value={casting.rolesOf(new Map([[1, people]]))[person.id]}
      onChange={({ target }) => casting.give(people, person.id, target.selectedIndex)}
    >
      {casting.titles.map((title, role) => (
        <option key={role} value={role}>
          {title}
        </option>
      ))}
    </select>
  );
}

/** The lot is drawn at the launch, so until then it is known only how many will share. */
export function SharedRoles({ casting, people }: TableProps): ReactNode {
  const pairs = people.length - casting.titles.length;
  if (pairs <= 0 && !casting.byHand) return null;
  const roles = casting.rolesOf(new Map([[1, people]]));
  const lines = casting.byHand
    ? casting.titles.flatMap((_, role) => {
        const names = people.filter(({ id }) => roles[id] === role).map(({ name }) => name);
        return names.length > 1 ? `${listOf(names)} share a role` : [];
      })
    : [pairs === 1 ? "Two share a role" : `${pairs} pairs share roles`];
  return lines.map((line) => (
    <p key={line} className="flex gap-1 px-1.5 py-1 text-xs wrap-anywhere text-soft">
      <Users className="size-4 shrink-0" />
      <span>{line}</span>
    </p>
  ));
}
