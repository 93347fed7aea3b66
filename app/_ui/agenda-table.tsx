import clsx from "clsx";
import type { ReactNode } from "react";
import type { Agenda, Part } from "@/lib/sessions/lesson/agenda";
import { Tag } from "./controls/tag";

/** `now` is the part that the class has reached. Parts of no minutes are left out. */
export function AgendaTable({
  agenda: { items, end },
  now,
}: {
  agenda: Agenda;
  now?: Part;
}): ReactNode {
  const rows = items.flatMap(({ title, briefing, play, debrief }) =>
    [
      { part: briefing, name: "Briefing" },
      { part: play, name: title ?? "A game that was deleted", isGame: true },
      { part: debrief, name: "Debrief" },
    ].filter(({ part }) => part.minutes > 0),
  );
  return (
    <table className="w-full text-left text-base print:text-sm">
      <thead className="sr-only">
        <tr>
          <th scope="col">Starts</th>
          <th scope="col">Part</th>
          <th scope="col">Takes</th>
        </tr>
      </thead>
      <tbody className="divide-y [&_td]:px-2 [&_td]:py-1">
        {rows.map(({ part, name, isGame }, index) => (
          <tr key={index} aria-current={part === now} className={clsx(part === now && "bg-call")}>
            <td className="w-16 tabular-nums">{part.at}</td>
            <td className={clsx("wrap-anywhere", isGame && "font-semibold")}>
              {name} {part === now && <Tag>Now</Tag>}
            </td>
            <td className="text-right whitespace-nowrap tabular-nums">{`${part.minutes} min`}</td>
          </tr>
        ))}
        <tr className="text-soft">
          <td className="tabular-nums">{end.at}</td>
          <td>End</td>
          <td className="text-right whitespace-nowrap tabular-nums">{`${end.minutes} min in all`}</td>
        </tr>
      </tbody>
    </table>
  );
}
