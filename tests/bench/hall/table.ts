// Five students at a table of Promotion, and the time that their moves take to be seen.

import { isEqual } from "es-toolkit";
import { nanoid } from "nanoid";
import type { Random } from "@/lib/engine/random";
import { PASS } from "@/lib/games/promotion/moves";
import { isWindow } from "@/lib/games/promotion/rules/question";
import type { View } from "@/lib/games/promotion/view";
import type { StudentScreen, TableScene } from "@/lib/live/screens";
import type { StudentCommand } from "@/lib/tables/requests";
import { builtActions } from "../../support/actions";
import type { Browser } from "./browser";
import type { Driven } from "./load";
import { choose } from "./policy";

const LOST_AFTER_MS = 10_000;

export type Student = Browser<StudentScreen>;

export interface Move {
  table: number;
  sentAt: number;
  isOn(scene: TableScene): boolean;
}

const viewOf = ({ screen }: Student) => screen!.table!.view as View;

function send(student: Student, request: StudentCommand) {
  const { code, table } = student.screen!;
  const sent = { table: table!.id, id: nanoid(), request };
  return student.act(`/play/${code}`, builtActions().get("sendRequest")!.id, code, sent);
}

const windowOf = ({ screen }: Student) =>
  screen!.table!.prompts.find(
    ({ kind, choices }) => kind === "challenge" && choices.some((each) => isEqual(each, PASS)),
  );

/** A window may run out while a pass is on its way, which does no harm. */
function unlessTooLate(error: Error) {
  if (!/question is closed|not one of your choices/.test(error.message)) throw error;
}

export class DrivenTable implements Driven {
  playShare = 0;
  /** How many of its moves were shown to the whole table. */
  openMoves = 0;
  private busy = false;

  constructor(
    private readonly students: Student[],
    private readonly random: Random,
    private readonly onMove: (move: Move) => void,
  ) {}

  get ready() {
    if (this.busy) return false;
    const [first, ...others] = this.students.map((student) => viewOf(student).question);
    if (!first || others.some((each) => each?.number !== first.number)) return false;
    return !isWindow(first.kind) || this.students.some(windowOf);
  }

  async move() {
    this.busy = true;
    const sentAt = performance.now();
    const passer = this.students.find(windowOf);
    const [seenAt] = await Promise.all(passer ? this.letCardStand(passer) : this.answer(sentAt));
    this.busy = false;
    return seenAt && seenAt - sentAt;
  }

  private answer(sentAt: number) {
    const { number, waiting } = viewOf(this.students[0]!).question!;
    const mover = this.students.find(({ screen }) => screen!.table!.seat === waiting![0])!;
    const { prompts, seat, number: table } = mover.screen!.table!;
    const choice = choose(viewOf(mover), prompts[0]!, this.playShare, this.random);
    const isOn = ({ view }: TableScene) => {
      const { question } = view as View;
      if (question?.number !== number) return (question?.number ?? Infinity) > number;
      return !question.waiting!.includes(seat);
    };
    this.openMoves++;
    this.onMove({ table, sentAt, isOn });
    return [
      seenByAll(this.students, ({ screen }) => isOn(screen!.table!)),
      send(mover, { type: "move", move: { type: "answer", prompt: prompts[0]!.id, choice } }),
    ] as const;
  }

  /** A pass in a Challenge window is secret, so only its own screen shows it. */
  private letCardStand(student: Student) {
    const { id } = windowOf(student)!;
    const move = { type: "answer", prompt: id, choice: PASS } as const;
    return [
      seenByAll([student], () => windowOf(student)?.id !== id),
      send(student, { type: "move", move }).catch(unlessTooLate),
    ] as const;
  }
}

function seenByAll(students: Student[], shows: (student: Student) => boolean) {
  return new Promise<number | null>((resolve) => {
    const lost = setTimeout(resolve, LOST_AFTER_MS, null);
    const behind = new Set(students);
    for (const student of students) {
      student.onFrame = () => {
        if (!behind.has(student) || !shows(student)) return;
        behind.delete(student);
        if (behind.size > 0) return;
        clearTimeout(lost);
        resolve(performance.now());
      };
    }
  });
}
