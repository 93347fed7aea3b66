// Five students at a table of Promotion, and the time that their moves take to be seen.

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

/** A window may run out while a pass is on its way, which does no harm. */
function unlessClosed(error: Error) {
  if (!error.message.includes("That question is closed")) throw error;
}

export class DrivenTable implements Driven {
  playShare = 0;
  private busy = false;

  constructor(
    private readonly students: Student[],
    private readonly random: Random,
    private readonly onMove: (move: Move) => void,
  ) {}

  /** No move in a window is timed, since an answer there is secret. */
  get ready() {
    if (this.busy) return false;
    const questions = this.students.map((student) => viewOf(student).question);
    return questions.every(
      (each) => each && each.number === questions[0]?.number && !isWindow(each.kind),
    );
  }

  async move() {
    this.busy = true;
    const { number, waiting } = viewOf(this.students[0]!).question!;
    const mover = this.students.find(({ screen }) => screen!.table!.seat === waiting![0])!;
    const { prompts, seat, number: table } = mover.screen!.table!;
    const choice = choose(viewOf(mover), prompts[0]!, this.playShare, this.random);
    const isOn = ({ view }: TableScene) => {
      const { question } = view as View;
      if (question?.number !== number) return (question?.number ?? Infinity) > number;
      return !question.waiting!.includes(seat);
    };

    const sentAt = performance.now();
    this.onMove({ table, sentAt, isOn });
    const [seenAt] = await Promise.all([
      this.seenByAll(isOn),
      send(mover, { type: "move", move: { type: "answer", prompt: prompts[0]!.id, choice } }),
    ]);
    await this.letCardStand();
    this.busy = false;
    return seenAt && seenAt - sentAt;
  }

  /** When all pass, a Challenge window closes at its shortest. */
  private async letCardStand() {
    const passes = this.students.flatMap((student) => {
      const prompt = student.screen!.table!.prompts.find(({ kind }) => kind === "challenge");
      if (!prompt) return [];
      const move = { type: "answer", prompt: prompt.id, choice: PASS } as const;
      return send(student, { type: "move", move }).catch(unlessClosed);
    });
    await Promise.all(passes);
  }

  private seenByAll(isOn: Move["isOn"]) {
    return new Promise<number | null>((resolve) => {
      const lost = setTimeout(resolve, LOST_AFTER_MS, null);
      const behind = new Set(this.students);
      for (const student of this.students) {
        student.onFrame = () => {
          if (!isOn(student.screen!.table!) || !behind.delete(student) || behind.size > 0) return;
          clearTimeout(lost);
          resolve(performance.now());
        };
      }
    });
  }
}
