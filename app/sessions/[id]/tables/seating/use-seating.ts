import { omit } from "es-toolkit";
import { useState } from "react";
import { send } from "@/app/_live/send";
import type { About } from "@/lib/engine/game";
import type { ParticipantView } from "@/lib/live/console/console-screen";
import type { CheckAnswers } from "@/lib/sessions/launch/ready-check";
import type { SeatingSettings } from "@/lib/sessions/launch/settings";
import { rolesRead } from "@/lib/sessions/lesson/places";
import { arrange, evenOut, separate } from "@/lib/sessions/seating/arrange";
import { newSeed } from "@/lib/sessions/seating/mix";
import {
  botsIn,
  markPaper,
  NO_PLAN,
  place,
  reserved,
  tablesBy,
  type ParticipantToSeat,
  type Method,
  type Tables,
  type Wishes,
} from "@/lib/sessions/seating/plan";
import type { Roles } from "@/lib/sessions/seating/roles-by-hand";
import type { StoredPlan } from "@/lib/sessions/seating/stored-plan";
import { fewestBots, type Seats } from "@/lib/sessions/seating/table-sizes";
import { useConsole } from "../../console";
import { callStudents } from "../actions";
import type { PaperPlan } from "../paper/paper-table";
import { castingOf, type Casting } from "./casting";
import { useStoredPlan } from "./use-stored-plan";

export interface Student extends ParticipantToSeat {
  name: string;
  /** Null with no ready check. */
  ready: boolean | null;
}

/** "On the day" gives up a plan that was made in advance. */
export type MethodChoice = Method | "on-the-day";

export interface Seating {
  students: Student[];
  /** Everyone who may be seated, whether here or not. */
  invited: ParticipantView[];
  tables: Tables<Student>;
  wishes: Wishes;
  /** The tables as they would be if those who are not ready went away. */
  ofTheReady(): Tables<Student>;
  methods: MethodChoice[];
  setMethod(method: MethodChoice): void;
  setApart(apart: string[][]): void;
  /** Null for today's view of a plan that was made in advance. */
  shuffle: (() => void) | null;
  /** Null unless it would save a bot. */
  evenOut: (() => void) | null;
  /**
   * Stores the plan so that later arrivals do not change it, and gives its tables for a file. With
   * nobody here yet, it seats the whole list. Null if it could not be stored.
   */
  promise(): Promise<Tables | null>;
  remarks: string[];
  /** False if it was refused, which has then been shown. */
  place(places: Record<string, number>): boolean;
  /** Null for a game with no fixed roles. */
  casting: Casting | null;
  /** Null for a game that has no box. */
  paper: PaperPlan | null;
}

const SET_ASIDE =
  "This is not the plan that you adjusted or saved for Zoom. To have that one, go back to its game, size and way of seating.";

const READ_AHEAD =
  "Some have read a brief in advance and keep that role, so they may change tables at the launch.";

export function studentOf({ id, name, group }: ParticipantView, answers: CheckAnswers): Student {
  const sitsAt = answers.sitsAt?.[id] ?? null;
  return { id, name, group, sitsAt, ready: answers.ready && id in answers.ready };
}

/** Enough to tell that something changed, without storing what it said. */
const checksum = (value: unknown): number =>
  [...JSON.stringify(value)].reduce(
    (sum, each) => (Math.imul(sum, 31) + each.charCodeAt(0)) | 0,
    0,
  );

export interface SeatingTerms {
  storedPlan: StoredPlan;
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
  { storedPlan, chosen, onChoose, launched, met }: SeatingTerms,
  { id: scenario, about }: { id: string; about: About },
): Seating {
  const { id, people, answers, simulated } = useConsole();
  const { kept, follow, change: store } = useStoredPlan(storedPlan);
  const [trial, setTrial] = useState(kept);
  // Students are asked for their tables exactly while that is the way to seat them.
  const method = answers.sitsAt ? "table" : chosen.method;
  const terms = JSON.stringify([method, seats, kept.seed + launched]);
  // A look at another game or way of seating must not cost the instructor a plan that they worked on.
  const setAside = kept.plan.held && kept.launched === launched && kept.terms !== terms;
  let draft = setAside ? trial : kept;
  const boxed = about.boxed && !simulated;
  const onPaper = (boxed && terms === draft.terms && draft.plan.paper) || [];
  const students = people
    .filter(
      ({ id, here, joinStatus }) =>
        here || (joinStatus !== "removed" && onPaper.includes(draft.plan.at[id] ?? 0)),
    )
    .map((person) => studentOf(person, answers));
  const invited = people.filter(({ joinStatus }) => joinStatus !== "removed");
  // A list may name someone who has since been removed, or come from a duplicated session.
  const known = new Set(invited.map(({ id }) => id));
  const apart = chosen.apart
    .map((ids) => ids.filter((id) => known.has(id)))
    .filter(({ length }) => length > 0);
  const wishes: Wishes = { method, seats, apart, met, seed: kept.seed + launched };
  const guests = checksum(students.map(({ id, group, sitsAt }) => [id, group, sitsAt]));

  if (terms !== draft.terms || guests !== draft.guests) {
    const plan = arrange(students, wishes, terms === draft.terms ? draft.plan : NO_PLAN);
    draft = { ...kept, plan, launched, terms, guests };
    (setAside ? setTrial : follow)(draft);
  }
  const { plan } = draft;
  const tables = tablesBy(students, ({ id }) => plan.at[id]);
  const change = (changed: Partial<StoredPlan>): Promise<boolean> =>
    store({ ...draft, roles: kept.roles, ...changed });
  const bots = botsIn(tables, seats);
  const mayHaveSpare =
    plan.held &&
    method !== "table" &&
    onPaper.length === 0 &&
    bots > fewestBots(students.length, seats);
  const evened = mayHaveSpare ? evenOut(students, wishes, plan) : plan;
  const evenedTables = tablesBy(students, ({ id }) => evened.at[id]);
  const savesBots = botsIn(evenedTables, seats) < bots;
  const read = rolesRead(invited, scenario, about);
  function keepRoles(given: Roles | null): void {
    const others = omit(kept.roles ?? {}, [scenario]);
    void store({ ...kept, roles: given ? { ...others, [scenario]: given } : others });
  }

  return {
    students,
    wishes,
    tables,
    invited,
    methods: ["random", "group", "new-partners", "table"],
    remarks: [
      ...(setAside ? [SET_ASIDE] : []),
      ...(Object.keys(read).length > 0 ? [READ_AHEAD] : []),
    ],
    casting: about.roles
      ? {
          ...castingOf(about.roles, kept.roles?.[scenario] ?? null, read, keepRoles),
          setByHand: (byHand) => keepRoles(byHand ? {} : null),
        }
      : null,
    ofTheReady() {
      const ready = students.filter(({ id, ready }) => ready || onPaper.includes(plan.at[id] ?? 0));
      const { at } = arrange(ready, wishes, plan);
      return tablesBy(ready, ({ id }) => at[id]);
    },
    setMethod(picked) {
      if (picked === "on-the-day") return;
      if (picked !== "table") onChoose({ apart, method: picked });
      if (picked === "table" || method === "table")
        void send(() => callStudents(id, { about: "table", open: picked === "table" }));
    },
    setApart(lists) {
      onChoose({ ...chosen, apart: lists });
      void change({ plan: separate(students, { ...wishes, apart: lists }, plan) });
    },
    shuffle: () => void change({ seed: newSeed(), plan: NO_PLAN }),
    evenOut: savesBots ? () => void change({ plan: evened }) : null,
    async promise() {
      if (students.length > 0)
        return (await change({ plan: { ...plan, held: true } })) ? tables : null;
      const coming = invited.map(({ id, group }) => ({ id, group, sitsAt: null }));
      // Saving the file a second time moves nobody.
      const ahead = arrange(coming, wishes, plan.held ? plan : NO_PLAN);
      if (!(await change({ plan: reserved(ahead) }))) return null;
      return tablesBy(coming, ({ id }) => ahead.at[id]);
    },
    place(places) {
      void change({ plan: place(plan, places) });
      return true;
    },
    paper: boxed
      ? {
          tables: onPaper,
          seats: { ...seats, min: about.seats.min },
          seated: students,
          mark: (table, on) => void change({ plan: markPaper(plan, table, on) }),
          seat: (person, table) => void change({ plan: place(plan, { [person]: table }) }),
        }
      : null,
  };
}
