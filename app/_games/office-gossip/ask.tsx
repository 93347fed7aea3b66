import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useTable, whatComesNext, type TableHandle } from "@/app/_games/screens";
import { AskBar } from "@/app/_table/ask-bar";
import { Button } from "@/app/_ui/controls/button";
import { PhraseText, SeatName } from "@/app/_ui/table/seats";
import { who, type Phrase } from "@/lib/engine/phrase";
import type { Prompt } from "@/lib/engine/prompt";
import { atSeat } from "@/lib/engine/seat";
import { cardName, isLastCover, pointsIn } from "@/lib/games/office-gossip/cards";
import { JOBS } from "@/lib/games/office-gossip/jobs";
import type { Choice } from "@/lib/games/office-gossip/moves";
import { targetOf } from "@/lib/games/office-gossip/pointers";
import { phaseId } from "@/lib/games/office-gossip/timing";
import type { OfficeGossip } from "@/lib/games/office-gossip/types";
import { pointsPhrase } from "@/lib/games/office-gossip/wording";
import type { Hand } from "./use-hand";

type Table = TableHandle<OfficeGossip>;

interface Question {
  /** For the tab's title, when the seat should be called back. */
  alert?: string;
  text: ReactNode;
  buttons?: ReactNode;
}

export function Ask({ hand }: { hand: Hand }): ReactNode {
  const table = useTable<OfficeGossip>();
  const { view, prompts } = table;
  const [prompt] = prompts;
  const { alert, text, buttons } = prompt ? asked(table, prompt, hand) : { text: idle(table) };
  const isPause = view.phase === "reveal" || view.phase === "verdict";
  return (
    <AskBar
      alert={prompt && alert ? { id: prompt.id, title: alert } : null}
      timer={isPause ? undefined : phaseId(view.phase, view.rounds.length)}
      text={text}
    >
      {buttons}
    </AskBar>
  );
}

const said = (phrase: Phrase): ReactNode => <PhraseText phrase={phrase} />;

const confirm = (label: string, run: (() => void) | null): ReactNode => (
  <Button tone="primary" shortcut="Enter" disabled={!run} onClick={() => run?.()}>
    {label}
  </Button>
);

function idle(table: Table): ReactNode {
  const { view, seat, doing } = table;
  if (view.outcome) {
    const won = view.outcome.winners.includes(seat) ? "You won! " : "";
    return said(won + whatComesNext(table));
  }
  const demoted = atSeat(view.seats, seat).standing === "demoted";
  const aside =
    demoted && view.phase === "point" ? " You cannot point, but you may still talk." : "";
  return said(`${doing}.${aside}`);
}

function asked(table: Table, prompt: Prompt<Choice>, hand: Hand): Question {
  const { view, seat, answer } = table;
  const option = (choice: Choice, label: ReactNode): ReactNode => (
    <Button
      key={JSON.stringify(choice)}
      className={
        choice.type === "job"
          ? "phone:basis-0 phone:px-1 phone:text-xs phone:whitespace-normal"
          : undefined
      }
      onClick={() => void answer(prompt, choice)}
    >
      {label}
    </Button>
  );
  switch (prompt.kind) {
    case "briefing":
      return {
        alert: "Read your role",
        text: hand.seen
          ? "Ready? You can look at your role again at any time."
          : "Read how the game works, then look at your role.",
        buttons: confirm("I’m ready", hand.ready),
      };
    case "whisper":
      return {
        alert: "Whisper",
        text: whisperText(hand),
        buttons: confirm("Whisper it", hand.whisper),
      };
    case "point": {
      const target = targetOf(view.rounds.at(-1)?.pointers ?? [], seat);
      if (target === null) {
        const own =
          atSeat(view.seats, seat).standing === "candidate" ? ", or your own to volunteer" : "";
        return { alert: "Point", text: `Who gets the pile? Talk it over, then pick a name${own}.` };
      }
      const stance =
        target === seat ? "You are volunteering" : `You are pointing at ${who(target)}`;
      return {
        text: said(`${stance}. Pick another name to change your mind.`),
        buttons: option({ type: "point", at: null }, "Stop pointing"),
      };
    }
    case "tie": {
      const left = pointsPhrase(pointsIn(atSeat(view.seats, seat).hand ?? []));
      return {
        alert: "Break the tie",
        text: `You have ${left} left in your hand. Whom do you back?`,
        buttons: prompt.choices.map(
          (choice) =>
            choice.type === "give" &&
            option(
              choice,
              choice.to === null ? (
                "Nobody"
              ) : (
                <SeatName seat={choice.to} className="max-w-32 phone:max-w-20" />
              ),
            ),
        ),
      };
    }
    default:
      return {
        alert: "Pick a job",
        text: "You have been demoted. Pick your new job title.",
        buttons: prompt.choices.map(
          (choice) => choice.type === "job" && option(choice, JOBS[choice.job]),
        ),
      };
  }
}

function whisperText({ secret }: Hand): ReactNode {
  if (!secret) return "Your whisper: show your cards, and pick one to play face down.";
  const { role, cards, picked } = secret;
  if (picked === null) return "Pick a card to play face down. It will not come back.";
  if (!isLastCover(role, cards, picked)) return `Whisper ${cardName(picked)}?`;
  return (
    <span className="flex items-center gap-2">
      <TriangleAlert className="size-5 shrink-0" />
      This is your last No Comment. Unless you are picked this round, you are sure to be caught.
    </span>
  );
}
