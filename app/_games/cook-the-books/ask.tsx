// What the seat is asked in each phase. No sentence here depends on its job.

import { Armchair } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTable, whatComesNext } from "@/app/_games/screens";
import { AskBar } from "@/app/_table/ask-bar";
import { Button } from "@/app/_ui/controls/button";
import { PhraseText } from "@/app/_ui/table/seats";
import { Tabs } from "@/app/_ui/controls/tabs";
import { useKeys } from "@/app/_ui/hooks/use-keys";
import { who, whoAll, type Phrase } from "@/lib/engine/phrase";
import type { Prompt } from "@/lib/engine/prompt";
import type { Seat } from "@/lib/engine/seat";
import { COMPANIES, type Card } from "@/lib/games/cook-the-books/pieces";
import type { Choice, CookTheBooks } from "@/lib/games/cook-the-books/types";
import type { View } from "@/lib/games/cook-the-books/view";
import { benchPhrase, CARD_TITLES, COMPANY_NAMES } from "@/lib/games/cook-the-books/wording";

interface AskProps {
  prompt: Prompt<Choice> | undefined;
  card: Card | null;
  target: Seat | null;
  fileRead: boolean;
  /** Called as any answer is sent. */
  onAnswer(): void;
}

export function Ask({ prompt, card, target, fileRead, onAnswer }: AskProps): ReactNode {
  const { answer, busy } = useTable<CookTheBooks>();
  function send(choice: Choice): void {
    if (busy || !prompt) return;
    onAnswer();
    void answer(prompt, choice);
  }
  switch (prompt?.kind) {
    case "picking":
      return <AskCompany prompt={prompt} send={send} />;
    case "briefing":
      return <AskReady prompt={prompt} send={send} fileRead={fileRead} />;
    case "acting":
      return <AskCard key={prompt.id} prompt={prompt} send={send} card={card} />;
    case "voting":
      return <AskVote prompt={prompt} send={send} target={target} />;
    default:
      return <Waiting />;
  }
}

interface Asked {
  prompt: Prompt<Choice>;
  /** Sends a choice, unless one is on its way. */
  send: (choice: Choice) => void;
}

function AskCompany({ prompt, send }: Asked): ReactNode {
  useKeys({
    a: () => send({ type: "join", company: "a" }),
    b: () => send({ type: "join", company: "b" }),
  });
  return (
    <AskBar
      alert={{ id: prompt.id, title: "Pick a company" }}
      timer={prompt.id}
      text="Pick a company, first come first served. Each will have one secret auditor."
    >
      {COMPANIES.map((company) => (
        <Button
          key={company}
          tone="primary"
          shortcut={company.toUpperCase()}
          onClick={() => send({ type: "join", company })}
        >
          Join {COMPANY_NAMES[company]}
        </Button>
      ))}
    </AskBar>
  );
}

function AskReady({ prompt, send, fileRead }: Asked & { fileRead: boolean }): ReactNode {
  const ready = fileRead ? (): void => send({ type: "ready" }) : undefined;
  useKeys({ enter: ready });
  return (
    <AskBar
      alert={{ id: prompt.id, title: "Read your job" }}
      timer={prompt.id}
      text={
        fileRead
          ? "Keep your job to yourself. Read how to play, then say that you are ready."
          : "Read how to play, then open your file to learn your job."
      }
    >
      <Button tone="primary" shortcut="Enter" disabled={!ready} onClick={ready}>
        I know my job
      </Button>
    </AskBar>
  );
}

const EFFECTS: Record<Card, string> = {
  "play-fair": "adds nothing and risks nothing.",
  cook: "earns the company a point, or a catch if it is audited.",
  audit: "catches the company if anyone cooks its books this round.",
};

const SAME_PLACE =
  "w-44 max-sm:order-first phone:order-none phone:ml-auto phone:w-32 phone:grow-0!";

const RULED_OUT = "If your file rules it out, it counts as Play Fair.";

function AskCard({ prompt, send, card }: Asked & { card: Card | null }): ReactNode {
  const { view } = useTable<CookTheBooks>();
  const [whose, setWhose] = useState<"mine" | "other">("mine");
  const [warned, setWarned] = useState(false);
  if (warned && card !== "audit") setWarned(false);

  const own = view.dossiers[0]?.company;
  const offered = (card: Card, atHome: boolean): Choice | undefined =>
    prompt.choices.find(
      (each) => each.type === "play" && each.card === card && (each.company === own) === atHome,
    );
  // A refusal would tell a neighbour this seat's job, so every card appears to be played in the
  // same way.
  const choice = card && (offered(card, whose === "mine") ?? offered("play-fair", true));
  // Auditors are warned too: a warning for accountants alone would give the auditors away.
  const risky = card === "audit" && view.options.illegalAudit === "loses";
  const commit = choice && ((): void => send(choice));
  const play = choice && !warned && (risky ? (): void => setWarned(true) : commit);
  const back = (): void => setWarned(false);
  useKeys({
    enter: play,
    y: warned && commit,
    escape: warned && back,
    c: view.setup.roaming && !warned && (() => setWhose(whose === "mine" ? "other" : "mine")),
  });

  function text(): Phrase {
    if (card === null) return `${lastVote(view)}Pick a card for round ${view.round}.`;
    if (warned)
      return "Only an auditor may audit. Anyone else who does loses the game at once. A barred auditor’s Audit counts as Play Fair.";
    const restricted =
      whose === "other" || card === "audit" || (card === "cook" && !view.setup.auditorsMayCook);
    const aside = restricted && !risky ? ` ${RULED_OUT}` : "";
    return `${CARD_TITLES[card]} ${EFFECTS[card]}${aside}`;
  }

  return (
    <AskBar
      alert={{ id: prompt.id, title: "Play a card" }}
      timer={prompt.id}
      text={<PhraseText phrase={text()} />}
    >
      {warned ? (
        // "Go back" takes the place of the button just clicked, so a double click audits nothing.
        <>
          <Button key="audit" tone="bad" shortcut="Y" onClick={commit || undefined}>
            Yes, audit
          </Button>
          <Button key="back" shortcut="Escape" className={SAME_PLACE} onClick={back}>
            Go back
          </Button>
        </>
      ) : (
        <>
          {view.setup.roaming && (
            <Tabs
              label="Whose books"
              current={whose}
              onPick={setWhose}
              tabs={[
                { key: "mine", label: "Our books" },
                { key: "other", label: "Their books" },
              ]}
            />
          )}
          <Button
            tone="primary"
            shortcut="Enter"
            className={SAME_PLACE}
            disabled={!play}
            onClick={play || undefined}
          >
            Play face down
          </Button>
        </>
      )}
    </AskBar>
  );
}

function lastVote({ rounds, seats }: View): Phrase {
  const vote = rounds.at(-1)?.vote;
  if (!vote) return "";
  return vote.benched.length > MOST_NAMED
    ? `The table benched ${vote.benched.length} of its ${seats.length} players. `
    : `${benchPhrase(vote)}. `;
}

function AskVote({ prompt, send, target }: Asked & { target: Seat | null }): ReactNode {
  const { view } = useTable<CookTheBooks>();
  const vote = target === null ? undefined : (): void => send({ type: "vote", target });
  useKeys({ enter: vote });
  const allSatOut = view.rounds.at(-1)?.benched.length === view.seats.length;
  const text =
    target === null
      ? `${allSatOut ? "Everyone tied, so everyone sat that round out. " : ""}Who should sit out round ${view.round + 1}? Talk it over, then pick a name.`
      : `Vote to bench ${who(target)} for round ${view.round + 1}? All ballots are shown together, by name.`;
  return (
    <AskBar
      alert={{ id: prompt.id, title: "Vote" }}
      timer={prompt.id}
      text={<PhraseText phrase={text} />}
    >
      <Button tone="primary" shortcut="Enter" disabled={!vote} onClick={vote}>
        <Armchair />
        Seal my ballot
      </Button>
    </AskBar>
  );
}

const MOST_NAMED = 3;

function Waiting(): ReactNode {
  const table = useTable<CookTheBooks>();
  const { view, seat, timers } = table;
  return (
    <AskBar
      alert={null}
      timer={Object.keys(timers)[0]}
      text={<PhraseText phrase={waitingPhrase(view, seat, whatComesNext(table))} />}
    />
  );
}

function waitingPhrase(view: View, seat: Seat, whenOver: string): Phrase {
  const { phase, waiting, benched } = view;
  const others = waiting.length > MOST_NAMED ? `${waiting.length} players` : whoAll(waiting);
  switch (phase) {
    case "picking":
      return `Waiting for ${others} to pick a company.`;
    case "briefing":
      return `Waiting for ${others} to read their file.`;
    case "acting":
      return benched.includes(seat)
        ? `You are benched for this round, and still vote after it. Waiting for ${others}.`
        : `Your card is in, face down. Waiting for ${others}.`;
    case "voting":
      return `Your ballot is sealed. Waiting for ${others}.`;
    case "unbegun":
      return "The game is about to begin.";
    case "over":
      return whenOver;
  }
}
