import { BookOpen, Check, Download } from "lucide-react";
import { useTransition, type ReactNode } from "react";
import { send } from "@/app/_live/send";
import { Button } from "@/app/_ui/controls/button";
import { DialogButton } from "@/app/_ui/controls/dialog";
import { toast } from "@/app/_ui/controls/toasts";
import { HomeNotice } from "@/app/_ui/home-notice";
import type { About } from "@/lib/engine/game";
import { alphabetical, counted } from "@/lib/engine/phrase";
import type { ParticipantView } from "@/lib/live/console/console-screen";
import type { PlannedGame } from "@/lib/sessions/lesson/lesson";
import { useConsole } from "../../console";
import { saveFile } from "../../debrief/save-file";
import { handOutBriefs } from "./actions";
import type { LessonHandle } from "./use-lesson";

/** How students could get at homework. */
export interface Reach {
  /** Only a course has private links. */
  inCourse: boolean;
  fromHome: boolean;
}

interface HomeworkProps {
  handle: LessonHandle;
  game: PlannedGame;
  about: About;
  reach: Reach;
}

/** The room may be watching the console, so names show only once the dialog is opened. */
export function Homework(props: HomeworkProps): ReactNode {
  const { handle, game, about } = props;
  const students = useConsole()
    .people.filter(({ listed, joinStatus }) => listed && joinStatus !== "removed")
    .sort((a, b) => alphabetical(a.name, b.name));
  const done = students.filter(({ prepared }) => prepared[game.game]?.done).length;
  const handed = students.filter(
    ({ prepared }) => prepared[game.game]?.role && !prepared[game.game]?.opened,
  );
  const summary = game.homework
    ? `${done} of ${students.length} have done it`
    : handed.length > 0
      ? "Handed out as PDFs"
      : "Not set";
  if (handle.listed === 0) return null;
  return (
    <div className="panel flex items-center gap-3 py-1.5 pr-1.5 pl-4 text-sm">
      <p className="mr-auto flex flex-wrap gap-x-3">
        <span className="font-medium">Homework</span>
        <span className="text-soft">{summary}</span>
      </p>
      <DialogButton
        heading={`Homework for ${about.title}`}
        label={
          <>
            <BookOpen />
            <span>{game.homework ? "See who" : "Set homework"}</span>
          </>
        }
      >
        {game.homework ? (
          <div className="flex flex-col gap-3 text-sm">
            <details>
              <summary className="py-1 font-medium">Send it as a file, or withdraw it</summary>
              <Ways {...props} handed={handed.length} />
            </details>
            <WhoHasDoneIt students={students} game={game} about={about} />
          </div>
        ) : (
          <Ways {...props} handed={handed.length} />
        )}
      </DialogButton>
    </div>
  );
}

/** The one that will work comes first. */
function Ways({ handed, ...props }: HomeworkProps & { handed: number }): ReactNode {
  const { about, reach } = props;
  const outOfReach = reach.inCourse && !reach.fromHome;
  return (
    <div className="flex flex-col gap-4 text-sm">
      {outOfReach && (
        <HomeNotice>
          <p>{`Send them ${about.roles ? "their briefs as PDFs" : "the rules as a PDF"} instead. Their links still work in the classroom.`}</p>
        </HomeNotice>
      )}
      {reach.inCourse && !outOfReach && <ByLink {...props} />}
      <ByFile {...props} handed={handed} />
      {outOfReach && <ByLink {...props} />}
    </div>
  );
}

function Way({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-col items-start gap-2">
      <p className="text-soft">{text}</p>
      <div className="flex flex-wrap gap-2">{children}</div>
    </div>
  );
}

function ByLink({ handle, game, about, reach }: HomeworkProps): ReactNode {
  const set = (): void =>
    about.roles && !game.tables
      ? handle.draw({ ...game, homework: true })
      : handle.update(game, { homework: true });
  return (
    <Way
      text={
        about.roles
          ? "Each student’s private link opens their own brief, a plan to fill in and a short check, until you launch. Whoever opens a brief keeps that role."
          : "Each student’s private link opens the rules, a practice game and a short check, until you launch."
      }
    >
      {game.homework ? (
        <Button onClick={() => handle.update(game, { homework: false })}>Withdraw it</Button>
      ) : (
        <Button tone={reach.fromHome ? "primary" : "plain"} onClick={set}>
          {reach.fromHome ? "Open it to students" : "Open it by link anyway"}
        </Button>
      )}
    </Way>
  );
}

function ByFile({
  handle,
  game,
  about,
  reach,
  handed,
}: HomeworkProps & { handed: number }): ReactNode {
  const { id } = useConsole();
  const tone = reach.inCourse && reach.fromHome ? "plain" : "primary";
  const [saving, startSaving] = useTransition();
  const handOut = (handedOut: boolean): Promise<boolean> =>
    send(() => handOutBriefs(id, { game: game.id, handedOut }));
  function save(): void {
    if (about.roles && !game.tables) handle.draw(game);
    startSaving(async () => {
      if (!(await handle.settled()) || (about.roles && !(await handOut(true)))) return;
      const fault = await saveFile(`/sessions/${id}/tables/handouts?game=${game.id}`);
      if (fault) toast(fault, "problem");
    });
  }
  return (
    <Way
      text={
        about.roles
          ? "The file has a PDF for each role, and a list of who gets which. Saving it fixes everyone’s role, since the app cannot see who has read theirs."
          : "The rules in brief fit on one page, to send or to print."
      }
    >
      <Button tone={tone} aria-busy={saving} onClick={save}>
        <Download />
        <span>
          {saving ? "Making the file…" : about.roles ? "The briefs as PDFs" : "The rules as a PDF"}
        </span>
      </Button>
      {handed > 0 && (
        <Button tone="quiet" onClick={() => void handOut(false)}>
          {`I sent none: free ${counted(handed, "role")}`}
        </Button>
      )}
    </Way>
  );
}

function WhoHasDoneIt({
  students,
  game,
  about,
}: Pick<HomeworkProps, "game" | "about"> & { students: ParticipantView[] }): ReactNode {
  const columns = [
    about.roles
      ? ({ key: "opened", label: "Opened the brief" } as const)
      : ({ key: "practised", label: "Practised" } as const),
    {
      key: "done",
      label: about.roles ? "Planned and passed the check" : "Passed the check",
    } as const,
  ];
  return (
    <table className="w-full text-left">
      <caption className="sr-only">Who has done it</caption>
      <thead className="text-xs text-soft">
        <tr>
          <th scope="col">Student</th>
          {columns.map(({ key, label }) => (
            <th key={key} scope="col" className="w-28 pl-2">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {students.map(({ id, name, prepared }) => (
          <tr key={id} className="border-t">
            <th scope="row" className="py-1 font-normal wrap-anywhere">
              <bdi translate="no">{name}</bdi>
            </th>
            {columns.map(({ key }) => (
              <td key={key} className="pl-2 text-soft">
                {prepared[game.game]?.[key] ? (
                  <Check role="img" aria-label="Yes" className="size-4 text-good" />
                ) : (
                  "Not yet"
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
