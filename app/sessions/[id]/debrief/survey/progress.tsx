import type { ReactNode } from "react";
import { Meter } from "@/app/_ui/controls/meter";
import { Tag } from "@/app/_ui/controls/tag";
import type { SurveyScreen } from "@/lib/live/survey-source";
import { Card } from "./card";

export function Progress({ screen: { tables } }: { screen: SurveyScreen }): ReactNode {
  const surveyed = tables.filter((table) => table.surveyed);
  const players = surveyed.flatMap((table) => table.players);
  if (players.length === 0) {
    return (
      <Card
        title="Who has answered"
        lead="Nobody is asked, since no table had two people to rate each other. Bots neither rate nor are rated."
      />
    );
  }
  const answered = players.filter((player) => player.answered).length;
  const owing = surveyed.filter((table) => table.players.some((player) => !player.answered));
  return (
    <Card
      title="Who has answered"
      lead="Students are offered the survey as their table ends, and between games until they send it. Wait for it before you show the results."
    >
      <p role="status" className="flex items-center gap-4">
        <span className="font-display text-3xl font-semibold">{`${answered} of ${players.length}`}</span>
        <Meter share={answered / players.length} fill="bg-accent" />
      </p>
      {owing.length > 0 && <h4 className="eyebrow">Not yet</h4>}
      <div className="space-y-1.5 empty:hidden">
        {owing.map(({ number, over, players }) => (
          <p key={number} className="flex items-baseline gap-3 text-sm">
            <span className="w-16 shrink-0 text-soft">Table {number}</span>
            {over ? (
              <span translate="no" className="flex min-w-0 flex-wrap gap-1 wrap-anywhere">
                {players.map(
                  ({ name, answered }, index) =>
                    !answered && (
                      <span key={index} className="rounded bg-well px-1.5">
                        {name}
                      </span>
                    ),
                )}
              </span>
            ) : (
              <Tag tone="good">Still playing</Tag>
            )}
          </p>
        ))}
      </div>
    </Card>
  );
}
