"use client";

import { send } from "@/app/_live/send";
import type { Attendee } from "@/lib/live/console-screen";
import type { SeatingSettings } from "@/lib/sessions/launch-settings";
import { arrange, evenOut, separate } from "@/lib/sessions/plan/arrange";
import {
  botsIn,
  NO_PLAN,
  place,
  reserved,
  tablesBy,
  type Guest,
  type Method,
  type Plan,
  type Tables,
  type Wishes,
} from "@/lib/sessions/plan/plan";
import { fewestBots, type Seats } from "@/lib/sessions/seating";
import { useConsole } from "../console";
import { callStudents } from "./actions";
import { useDraft } from "./use-draft";

export interface Student extends Guest {
  name: string;
  /** Null with no ready check. */
  ready: boolean | null;
}

export interface Seating {
  students: Student[];
  /** Everyone who may be seated, whether here or not. */
  invited: Attendee[];
  tables: Tables<Student>;
  wishes: Wishes;
  /** The tables as they would be if those who are not ready went away. */
  ofTheReady(): Tables<Student>;
  setMethod(method: Method): void;
  setApart(apart: string[][]): void;
  shuffle(): void;
  /** Null unless it would save a bot. */
  evenOut: (() => void) | null;
  /** The tables for a file, which later arrivals must not upset. With nobody here, they are for everyone. */
  promise(): Tables;
  place(places: Record<string, number>): void;
}

interface Draft {
  seed: number;
  plan: Plan;
  /** What the plan was made for. Other terms need a new plan, and other guests only a change. */
  terms: string;
  guests: string;
}

const newSeed = (): number => Math.floor(Math.random() * 2 ** 31);

export interface SeatingTerms {
  chosen: SeatingSettings;
  onChoose: (chosen: SeatingSettings) => void;
  /** How many games the session has had. */
  launched: number;
  /** Who shared each table in those games. */
  met: string[][];
}

/** Those who are here, at tables. */
export function useSeating(
  seats: Seats,
  { chosen, onChoose, launched, met }: SeatingTerms,
): Seating {
  const { id, people, answers } = useConsole();
  const [kept, setDraft] = useDraft<Draft>(localStorage, `seating ${id}`, () => ({
    seed: newSeed(),
    plan: NO_PLAN,
    terms: "",
    guests: "",
  }));
  const students = people
    .filter(({ here }) => here)
    .map(({ id, name, group }) => ({
      id,
      name,
      group,
      sitsAt: answers.sitsAt?.[id] ?? null,
      ready: answers.ready && id in answers.ready,
    }));
  // Students are asked for their tables exactly while that is the way to seat them.
  const method = answers.sitsAt ? "table" : chosen.method;
  const invited = people.filter(({ standing }) => standing !== "removed");
  // A list may name someone who has since been removed, or come from a duplicated session.
  const known = new Set(invited.map(({ id }) => id));
  const apart = chosen.apart
    .map((ids) => ids.filter((id) => known.has(id)))
    .filter(({ length }) => length > 0);
  const wishes: Wishes = { method, seats, apart, met, seed: kept.seed + launched };
  const terms = JSON.stringify([method, seats, wishes.seed]);
  const guests = JSON.stringify(students.map(({ id, group, sitsAt }) => [id, group, sitsAt]));

  let draft = kept;
  if (terms !== kept.terms || guests !== kept.guests) {
    const plan = arrange(students, wishes, terms === kept.terms ? kept.plan : NO_PLAN);
    setDraft((draft = { ...kept, plan, terms, guests }));
  }
  const { plan } = draft;
  const tables = tablesBy(students, ({ id }) => plan.at[id]);
  const change = (changed: Partial<Draft>): void => setDraft({ ...draft, ...changed });
  const bots = botsIn(tables, seats);
  const mayHaveSpare = plan.held && method !== "table" && bots > fewestBots(students.length, seats);
  const evened = mayHaveSpare ? evenOut(students, wishes, plan) : plan;
  const savesBots =
    botsIn(
      tablesBy(students, ({ id }) => evened.at[id]),
      seats,
    ) < bots;

  return {
    students,
    wishes,
    tables,
    invited,
    ofTheReady() {
      const ready = students.filter(({ ready }) => ready);
      const { at } = arrange(ready, wishes, plan);
      return tablesBy(ready, ({ id }) => at[id]);
    },
    setMethod(picked) {
      if (picked !== "table") onChoose({ apart, method: picked });
      if (picked === "table" || method === "table")
        void send(() => callStudents(id, { about: "table", open: picked === "table" }));
    },
    setApart(lists) {
      onChoose({ ...chosen, apart: lists });
      change({ plan: separate(students, { ...wishes, apart: lists }, plan) });
    },
    shuffle: () => change({ seed: newSeed() }),
    evenOut: savesBots ? () => change({ plan: evened }) : null,
    promise() {
      if (students.length > 0) {
        change({ plan: { ...plan, held: true } });
        return tables;
      }
      const coming = invited.map(({ id, group }) => ({ id, group, sitsAt: null }));
      const ahead = arrange(coming, wishes);
      change({ plan: reserved(ahead) });
      return tablesBy(coming, ({ id }) => ahead.at[id]);
    },
    place: (places) => change({ plan: place(plan, places) }),
  };
}
