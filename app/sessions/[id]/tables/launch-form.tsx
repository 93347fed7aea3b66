"use client";

import { Play, Shuffle } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, useTransition, type ReactNode } from "react";
import { send } from "@/app/_live/send";
import { Button } from "@/app/_ui/button";
import { ConfirmButton } from "@/app/_ui/confirm-button";
import { Empty } from "@/app/_ui/scroller";
import { counted, listOf } from "@/lib/engine/phrase";
import { SAMPLE_TABLES } from "@/lib/sessions/limits";
import { launchActivity } from "../actions";
import { useConsole } from "../console";
import { GamePicker } from "./game-picker";
import { Options } from "./options";
import { SeatingPlan } from "./seating-plan";
import { defaultSettings, type GameOffer, type Settings } from "./settings";
import { useSeating } from "./use-seating";

const SAMPLE_SIZES = [1, 3, SAMPLE_TABLES, 12, 30, 100];

/** What each game was last launched with from this tab. Only a click fills it, so never the server. */
const launched = new Map<string, Settings>();

function settingsFor(offer: GameOffer): Settings {
  return launched.get(offer.about.id) ?? defaultSettings(offer);
}

export function LaunchForm({ offers }: { offers: [GameOffer, ...GameOffer[]] }): ReactNode {
  const { id, simulated, people, activity } = useConsole();
  const router = useRouter();
  const [offer, setOffer] = useState(offers[0]);
  const [settings, setSettings] = useState(settingsFor(offer));
  const [botTables, setBotTables] = useState(simulated ? SAMPLE_TABLES : 0);
  const { seating, shuffle } = useSeating(offer.about.seats, settings.size, botTables);
  const [launching, startLaunching] = useTransition();

  function launch(): void {
    launched.set(offer.about.id, settings);
    const { options, pace, minutes, bots, paused } = settings;
    const plan = {
      number: (activity?.number ?? 0) + 1,
      game: offer.about.id,
      options,
      pace,
      minutes: minutes === "" ? null : Number(minutes),
      bots,
      paused,
      seating: seating.map((table) => table.map((person) => person?.id ?? null)),
    };
    startLaunching(async () => {
      if (await send(() => launchActivity(id, plan))) router.push(`/sessions/${id}/live`);
    });
  }

  const seats = seating.flat();
  const bots = seats.filter((person) => person === null).length;
  const away = people.filter(({ here }) => !here).map(({ name }) => name);
  const inPlay = activity?.tables.filter(({ status }) => status === "playing").length ?? 0;
  const launchButton = {
    tone: "primary",
    size: "large",
    disabled: launching || seating.length === 0,
    children: (
      <>
        <Play />
        <span>{`Launch ${offer.about.title}`}</span>
      </>
    ),
  } as const;

  return (
    <main className="mx-auto grid w-full max-w-7xl flex-1 items-start gap-6 p-4 md:grid-cols-[28rem_minmax(0,1fr)] md:p-6">
      <section className="flex min-w-0 flex-col gap-2.5">
        <h2 className="flex h-12 items-center text-2xl">
          {activity ? "The next game" : "The game"}
        </h2>
        <GamePicker
          offers={offers}
          current={offer}
          onPick={(picked) => {
            setOffer(picked);
            setSettings(settingsFor(picked));
          }}
        />
        <Options
          offer={offer}
          settings={settings}
          onChange={(changed) => setSettings({ ...settings, ...changed })}
        />
      </section>

      <section className="flex flex-col gap-2.5 md:sticky md:top-6">
        <div className="flex flex-wrap items-center gap-3">
          <h2 className="text-2xl">
            {seating.length === 0 ? "The tables" : counted(seating.length, "table")}
          </h2>
          <p className="mr-auto text-sm text-soft">
            {seating.length > 0 &&
              `${counted(seats.length - bots, "student")}, ${counted(bots, "bot")}`}
          </p>
          {simulated && (
            <select
              aria-label="Number of tables"
              className="field px-2 py-1.5 text-sm"
              value={botTables}
              onChange={({ target }) => setBotTables(Number(target.value))}
            >
              {SAMPLE_SIZES.map((count) => (
                <option key={count} value={count}>
                  {counted(count, "table")}
                </option>
              ))}
            </select>
          )}
          {seating.length > 1 && bots < seats.length && (
            <Button onClick={shuffle}>
              <Shuffle />
              Shuffle
            </Button>
          )}
          {inPlay === 0 ? (
            <Button {...launchButton} onClick={launch} />
          ) : (
            <ConfirmButton
              {...launchButton}
              question="Stop the game in play?"
              consequence={`Launching stops the ${counted(inPlay, "table")} still playing. What has been played stays in the debrief.`}
              confirmLabel="Stop and launch"
              onConfirm={launch}
            />
          )}
        </div>
        {seating.length === 0 ? (
          <div className="rounded-xl border border-dashed border-soft/50 py-24">
            <Empty>
              Nobody is here yet. Show the code in the Lobby, and tables form here as students join.
            </Empty>
          </div>
        ) : (
          <SeatingPlan seating={seating} />
        )}
        {away.length > 0 && !simulated && (
          <p className="text-sm text-soft">{`Away, and so not seated: ${listOf(away)}.`}</p>
        )}
      </section>
    </main>
  );
}
