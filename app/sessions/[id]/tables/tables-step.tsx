"use client";

import { useRouter } from "next/navigation";
import { useEffect, type ReactNode } from "react";
import { useInBrowser } from "@/app/_ui/hooks/use-in-browser";
import type { LaunchSettings, Settings } from "@/lib/sessions/launch/settings";
import type { StoredPlan } from "@/lib/sessions/seating/stored-plan";
import { useConsole } from "../console";
import { GamePicker, type GameOffer } from "./options/game-picker";
import { LastLaunch } from "./last-launch";
import { GameOptions, Options } from "./options/options";
import { TeachingNote } from "./options/teaching-note";
import { SeatingSection } from "./seating/seating-section";
import { useSettings } from "./options/use-settings";

interface TablesStepProps {
  offers: GameOffer[];
  stored: LaunchSettings;
  storedPlan: StoredPlan;
  /** How many games had been launched when the page was made. */
  launched: number;
  /** Who shared each table in those games. */
  met: string[][];
}

/** The plan is worked out in the browser, so the form is drawn only there. */
export function TablesStep(props: TablesStepProps): ReactNode {
  const inBrowser = useInBrowser();
  return (
    <main className="mx-auto grid w-full max-w-7xl flex-1 items-start gap-6 p-4 md:grid-cols-[minmax(0,2fr)_minmax(0,3fr)] md:p-6 lg:grid-cols-[28rem_minmax(0,1fr)]">
      {inBrowser && <LaunchForm {...props} />}
    </main>
  );
}

function LaunchForm({ offers, stored, ...history }: TablesStepProps): ReactNode {
  const { id, activity } = useConsole();
  const router = useRouter();
  const [all, setAll] = useSettings(id, stored);
  const behind = history.launched < (activity?.number ?? 0);
  useEffect(() => {
    // A launch from this page goes to Live by itself. This refreshes after Back, or after a launch
    // in another tab.
    if (behind) router.refresh();
  }, [behind, router]);

  const offer = offers.find((each) => each.id === all.game);
  const settings = all.byGame[all.game];
  if (!offer || !settings) return null;
  const change = (changed: Partial<Settings>): void =>
    setAll({ ...all, byGame: { ...all.byGame, [all.game]: { ...settings, ...changed } } });
  return (
    <>
      <section className="flex min-w-0 flex-col gap-2.5">
        <h2 className="flex h-12 items-center text-2xl">
          {activity ? "The next game" : "The game"}
        </h2>
        <GamePicker
          offers={offers}
          current={offer}
          onPick={(picked) => setAll({ ...all, game: picked.id })}
        >
          <GameOptions offer={offer} settings={settings} onChange={change} />
          <TeachingNote key={offer.id} scenario={offer.id} />
        </GamePicker>
        <Options offer={offer} settings={settings} onChange={change} />
        {activity && <LastLaunch activity={activity} />}
      </section>
      <SeatingSection
        offer={offer}
        settings={settings}
        {...history}
        chosen={all.seating}
        onChoose={(seating) => setAll({ ...all, seating })}
      />
    </>
  );
}
