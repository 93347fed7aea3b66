"use client";

import { CalendarClock } from "lucide-react";
import { useRouter } from "next/navigation";
import { Fragment, useEffect, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { useInBrowser } from "@/app/_ui/hooks/use-in-browser";
import type { LaunchSettings, SeatingSettings, Settings } from "@/lib/sessions/launch/settings";
import type { Lesson } from "@/lib/sessions/lesson/lesson";
import type { StoredPlan } from "@/lib/sessions/seating/stored-plan";
import { useConsole } from "../console";
import { LastLaunch } from "./last-launch";
import { Homework, type Reach } from "./lesson/homework";
import { LessonOffer, LessonPanel } from "./lesson/lesson-panel";
import { PlannedSeating } from "./lesson/planned-seating";
import { useLesson } from "./lesson/use-lesson";
import { GamePicker, type GameOffer } from "./options/game-picker";
import { GameOptions, Options } from "./options/options";
import { BriefingLink } from "./options/briefing-link";
import { TeachingNote } from "./options/teaching-note";
import { useSettings } from "./options/use-settings";
import { LiveSeating } from "./seating/live-seating";

interface TablesStepProps {
  offers: GameOffer[];
  stored: LaunchSettings;
  storedPlan: StoredPlan;
  storedLesson: Lesson;
  /** The id of the scenario of each game that had been launched when the page was made. */
  played: string[];
  /** Who has shared each table so far. */
  met: string[][];
  reach: Reach;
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

function LaunchForm({
  offers,
  stored,
  storedPlan,
  storedLesson,
  played,
  met,
  reach,
}: TablesStepProps): ReactNode {
  const { id, activity, simulated } = useConsole();
  const router = useRouter();
  const [all, setAll] = useSettings(id, stored);
  const lesson = useLesson({
    stored: storedLesson,
    defaults: all,
    inCourse: reach.inCourse,
    offers,
    played,
    met,
  });
  const behind = played.length < (activity?.number ?? 0);
  useEffect(() => {
    // A launch from this page goes to Live by itself. This refreshes after Back, or after a launch
    // in another tab.
    if (behind) router.refresh();
  }, [behind, router]);

  // With no planned game left to play, the form is for one that was not planned.
  const { current: planned } = lesson;
  const offer = offers.find((each) => each.id === (planned ?? all).game);
  const settings = planned?.settings ?? all.byGame[all.game];
  if (!offer || !settings) return null;

  function change(changed: Partial<Settings>): void {
    const next = { ...settings, ...changed } as Settings;
    if (planned) lesson.update(planned, { settings: next });
    else setAll({ ...all, byGame: { ...all.byGame, [all.game]: next } });
  }
  function pick({ id: game }: GameOffer): void {
    const usual = all.byGame[game];
    if (!planned) setAll({ ...all, game });
    // Homework was set for the game that it replaces.
    else if (usual) lesson.update(planned, { game, settings: usual, homework: false });
  }
  function choose(seating: SeatingSettings): void {
    setAll({ ...all, seating });
    if (JSON.stringify(seating.apart) !== JSON.stringify(all.seating.apart))
      lesson.keepApart(seating.apart);
  }

  const hasLesson = lesson.lesson.games.length > 0;
  const terms = planned && lesson.termsFor(planned);
  return (
    <>
      <section className="flex min-w-0 flex-col gap-2.5">
        {hasLesson && <LessonPanel handle={lesson} />}
        {planned ? (
          <>
            <Homework handle={lesson} game={planned} about={offer.about} reach={reach} />
            <h3 className="eyebrow mt-2">{`Game ${lesson.lesson.games.indexOf(planned) + 1}`}</h3>
          </>
        ) : (
          <h2 className="flex h-12 items-center text-2xl">
            {activity ? "The next game" : "The game"}
          </h2>
        )}
        <Fragment key={planned?.id}>
          <GamePicker offers={offers} current={offer} onPick={pick}>
            <GameOptions offer={offer} settings={settings} onChange={change} />
            <TeachingNote key={offer.id} scenario={offer.id} />
            <BriefingLink scenario={offer.id} />
          </GamePicker>
          <Options offer={offer} settings={settings} onChange={change} />
        </Fragment>
        {!hasLesson && !simulated && <LessonOffer handle={lesson} />}
        {activity && <LastLaunch activity={activity} />}
      </section>
      {planned?.tables && terms ? (
        <PlannedSeating
          key={planned.id}
          {...{ lesson, offer, terms }}
          game={planned}
          tables={planned.tables}
          onApart={(apart) => choose({ ...all.seating, apart })}
        />
      ) : (
        <LiveSeating
          {...{ offer, settings, storedPlan, met }}
          launched={played.length}
          chosen={all.seating}
          onChoose={choose}
          planAhead={
            lesson.listed > 0 && (
              <Button
                tone="primary"
                onClick={() => (planned ? lesson.draw(planned) : lesson.add())}
              >
                <CalendarClock />
                Plan the tables from the class list
              </Button>
            )
          }
        />
      )}
    </>
  );
}
