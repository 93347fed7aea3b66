import { useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { ButtonLink } from "@/app/_ui/controls/button-link";
import { ConfirmButton } from "@/app/_ui/controls/confirm-button";
import { Dialog } from "@/app/_ui/controls/dialog";
import { Problem } from "@/app/_ui/controls/fields";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import { tieToList, untieFromList } from "@/app/courses/[course]/students/actions";
import { ERASING_A_STUDENT } from "@/app/courses/words";
import { alphabetical } from "@/lib/engine/phrase";
import type { ParticipantView } from "@/lib/live/console/console-screen";
import { LONGEST_NAME } from "@/lib/sessions/limits";
import type { Change } from "@/lib/sessions/joining/change-participant";
import { Form } from "@/app/_ui/controls/form";
import { useConsole } from "../console";
import { useCourse } from "../course";
import { changeAttendee } from "./actions";

interface PersonDialogProps {
  personId: string;
  onClose: () => void;
}

/** All that an instructor can do about one person. */
export function PersonDialog({ personId, onClose }: PersonDialogProps): ReactNode {
  const { id, people } = useConsole();
  const courseId = useCourse()?.id;
  const { attempt, pending, problem } = useAttempt();
  const person = people.find((each) => each.id === personId);
  if (!person) return null;
  const { name, joinStatus, listed, enrolled, extraTime } = person;
  const others = people.filter(
    (each) =>
      each !== person &&
      (each.joinStatus === "expected" || (each.joinStatus === "joined" && each.listed)),
  );
  const change = (wanted: Change, then?: () => void): void =>
    attempt(() => changeAttendee(id, { person: personId, change: wanted }), then);

  return (
    <Dialog title={name} onClose={onClose}>
      <p className="-mt-1 mb-2 text-sm text-soft">{whereabouts(person)}</p>
      <Problem>{problem}</Problem>
      <div className="divide-y">
        {joinStatus !== "removed" && (
          <Row
            title={joinStatus === "joined" ? "Move to another device" : "Let a device in"}
            hint="There they choose “I was already in”, and show you a code."
          >
            <Form
              className="flex gap-2"
              onSubmit={(fields) =>
                change({ type: "move", seatCode: fields.get("seatCode") as string }, onClose)
              }
            >
              <input
                name="seatCode"
                aria-label="Seat code"
                placeholder="Seat code"
                required
                maxLength={20}
                autoComplete="off"
                autoCapitalize="characters"
                spellCheck={false}
                className="field w-32 min-w-0 py-1.5 text-sm not-placeholder-shown:uppercase"
              />
              <Button type="submit">Let in</Button>
            </Form>
          </Row>
        )}
        <Row title="Name">
          <Form
            className="flex gap-2"
            onSubmit={(fields) => change({ type: "rename", name: fields.get("name") as string })}
          >
            <input
              key={name}
              name="name"
              aria-label="Name"
              defaultValue={name}
              required
              maxLength={LONGEST_NAME}
              autoComplete="off"
              className="field w-52 min-w-0 py-1.5 text-sm"
            />
            <Button type="submit">Rename</Button>
          </Form>
        </Row>
        {joinStatus === "joined" && others.length > 0 && (
          <Row title="Really someone on the list?" hint="They keep their seat and their moves.">
            <Identify others={others} onPick={(as) => change({ type: "identify", as })} />
          </Row>
        )}
        {courseId && joinStatus === "joined" && !enrolled && (
          <Row
            title="Not on the course’s list"
            hint="Until they are, this session counts for nobody."
          >
            <div className="flex flex-wrap gap-2">
              <ButtonLink href={`/courses/${courseId}/students`}>From another section</ButtonLink>
              <Button
                disabled={pending}
                onClick={() =>
                  attempt(() => tieToList(courseId, [{ people: [personId], student: null }]))
                }
              >
                Add to the list
              </Button>
            </div>
          </Row>
        )}
        {courseId && joinStatus === "joined" && enrolled && (
          <Row
            title="Matched to the wrong student?"
            hint="They stay in, as someone not on the list."
          >
            <Button onClick={() => attempt(() => untieFromList(courseId, personId))}>
              Unmatch
            </Button>
          </Row>
        )}
        {joinStatus !== "removed" && (
          <Row title="Longer timers" hint="Doubles every timer at their table. Nobody is told why.">
            <input
              type="checkbox"
              role="switch"
              aria-label="Longer timers"
              checked={extraTime}
              onChange={({ target }) => change({ type: "extra-time", on: target.checked })}
              className="size-6"
            />
          </Row>
        )}
        {joinStatus === "joined" && listed && (
          <Row title="Picked by the wrong person?" hint="Signs them out. Its owner starts afresh.">
            <Button onClick={() => change({ type: "release" }, onClose)}>Free the name</Button>
          </Row>
        )}
        {joinStatus === "removed" ? (
          <Row title="Let them back in" hint="They get their seat back, if a bot still has it.">
            <Button tone="primary" onClick={() => change({ type: "readmit" }, onClose)}>
              Readmit
            </Button>
          </Row>
        ) : (
          <Row title="Remove from the session" hint="A bot takes any seat. You can readmit them.">
            <Button className="text-bad" onClick={() => change({ type: "remove" }, onClose)}>
              Remove
            </Button>
          </Row>
        )}
        <Row title="Erase their data" hint="Their name, words and answers go. Games still replay.">
          <ConfirmButton
            className="text-bad"
            question={`Erase ${name}?`}
            consequence={
              enrolled
                ? ERASING_A_STUDENT
                : "Their name, e-mail address, messages, survey answers and reports go from every game of this session. Their moves stay, under no name. This cannot be undone."
            }
            confirmLabel="Erase for good"
            onConfirm={() => change({ type: "erase" }, onClose)}
          >
            Erase…
          </ConfirmButton>
        </Row>
      </div>
    </Dialog>
  );
}

function whereabouts({ joinStatus, here, table, group }: ParticipantView): string {
  const state = { removed: "Removed", expected: "Has not joined", joined: here ? "Here" : "Away" };
  return [state[joinStatus], table && `Table ${table}`, group && `Listed under ${group}`]
    .filter(Boolean)
    .join(" · ");
}

interface RowProps {
  title: string;
  hint?: string;
  children: ReactNode;
}

function Row({ title, hint, children }: RowProps): ReactNode {
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 py-3 last:pb-0">
      <div className="min-w-0 flex-1 basis-32">
        <p className="text-sm font-medium">{title}</p>
        {hint && <p className="text-xs text-soft">{hint}</p>}
      </div>
      {children}
    </div>
  );
}

function Identify({
  others,
  onPick,
}: {
  others: ParticipantView[];
  onPick: (name: string) => void;
}): ReactNode {
  const [name, setName] = useState("");
  const chosen = others.find((each) => each.name === name);
  const options = (label: string, joinStatus: ParticipantView["joinStatus"]): ReactNode => {
    const names = others.filter((each) => each.joinStatus === joinStatus).map((each) => each.name);
    return (
      names.length > 0 && (
        <optgroup label={label}>
          {names.sort(alphabetical).map((each) => (
            <option key={each} value={each}>
              {each}
            </option>
          ))}
        </optgroup>
      )
    );
  };
  return (
    <div className="flex gap-2">
      <select
        aria-label="Their name on the list"
        value={name}
        onChange={({ target }) => setName(target.value)}
        className="field w-40 px-2 py-1.5 text-sm"
      >
        <option value="">Choose…</option>
        {options("Missing", "expected")}
        {options("Already picked: swap names", "joined")}
      </select>
      <Button disabled={!chosen} onClick={() => onPick(name)}>
        {chosen?.joinStatus === "joined" ? "Swap" : "Match"}
      </Button>
    </div>
  );
}
