import { Play } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTransition, type ComponentProps, type ReactNode } from "react";
import { send } from "@/app/_live/send";
import { Button } from "@/app/_ui/controls/button";
import { ConfirmButton } from "@/app/_ui/controls/confirm-button";
import { counted } from "@/lib/engine/phrase";
import type { ClassLaunch } from "@/lib/sessions/launch/launch-class";
import type { Settings } from "@/lib/sessions/launch/settings";
import { planned, type Tables } from "@/lib/sessions/seating/plan";
import { useConsole } from "../console";
import { launchActivity } from "./actions";
import type { Casting } from "./seating/casting";

interface LaunchButtonProps extends Omit<ComponentProps<typeof Button>, "onClick"> {
  game: string;
  settings: Settings;
  casting: Casting | null;
  /** The numbers of the tables that play with the box. */
  paper?: number[];
  /** Asked for at the click. */
  tables: () => Tables<{ id: string }>;
}

export function LaunchButton({
  game,
  settings: { contrast, minutes, fitting, ...settings },
  casting,
  paper,
  tables,
  disabled,
  children,
  ...style
}: LaunchButtonProps): ReactNode {
  const { id, activity, people } = useConsole();
  const router = useRouter();
  const [launching, startLaunching] = useTransition();

  function launch(): void {
    const seated = tables();
    const plan: ClassLaunch = {
      ...settings,
      number: (activity?.number ?? 0) + 1,
      game,
      otherOptions: contrast && { ...settings.options, ...contrast },
      minutes: minutes === "" ? null : Number(minutes),
      tables: planned(seated),
      paper,
      roles: casting?.rolesOf(seated),
    };
    startLaunching(async () => {
      if (await send(() => launchActivity(id, plan))) router.push(`/sessions/${id}/live`);
    });
  }

  const inPlay = activity?.tables.filter(({ status }) => status === "playing").length ?? 0;
  const answering = people.filter(({ inSurvey, here }) => inSurvey && here).length;
  const consequences = [
    inPlay > 0 &&
      `Launching stops the ${counted(inPlay, "table")} still playing. What has been played stays in the debrief.`,
    answering > 0 &&
      `${counted(answering, "student has", "students have")} begun the survey and not sent it. Their answers so far are kept, and they can finish after this game.`,
  ].filter(Boolean);
  const button = {
    ...style,
    disabled: disabled || launching || fitting,
    children: (
      <>
        <Play />
        <span>{children}</span>
      </>
    ),
  };
  return consequences.length === 0 ? (
    <Button {...button} onClick={launch} />
  ) : (
    <ConfirmButton
      {...button}
      question={inPlay > 0 ? "Stop the game in play?" : "Launch during the survey?"}
      consequence={consequences.join(" ")}
      confirmLabel={inPlay > 0 ? "Stop and launch" : "Launch now"}
      onConfirm={launch}
    />
  );
}
