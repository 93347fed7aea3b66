// In some games every table has the same secrets, so they outlast a table's own end. They are kept
// until the instructor reveals them to the whole class.

import type { Game, GameTypes } from "./game";
import type { Report, TableRecord } from "./report/report";

export const awaitsReveal = ({ reveal }: Pick<Game, "reveal">, state: unknown): boolean =>
  reveal !== undefined && !reveal.isDone(state);

/** Whether what is made for the room may show this table's secrets. */
export function secretsAreOut(
  game: Game,
  { state, stopped = false }: Pick<TableRecord, "state" | "stopped">,
): boolean {
  return (stopped || game.outcome(state) !== null) && !awaitsReveal(game, state);
}

/**
 * The same report, with nothing to say of a table until it is revealed. Every chart, finding, file
 * and personal report is made through it. Each member must be named, so that a new one cannot leak.
 */
export function withheldUntil<T extends GameTypes>(
  isRevealed: (state: T["state"]) => boolean,
  report: Report<T>,
): Report<T> {
  const isShown = ({ state }: TableRecord<T>): boolean => isRevealed(state);
  const or =
    <Rest extends unknown[], Value>(
      blank: NoInfer<Value>,
      read: (record: TableRecord<T>, ...rest: Rest) => Value,
    ) =>
    (record: TableRecord<T>, ...rest: Rest): Value =>
      isShown(record) ? read(record, ...rest) : blank;
  const { result, deals, slide, story, turningPoints, classOverTime } = report;
  return {
    turns: report.turns,
    endings: report.endings,
    identity: report.identity,
    board: report.board,
    paperNote: report.paperNote,
    lesson: report.lesson,
    result: result && ((state) => (isRevealed(state) ? result(state) : null)),
    datasets: report.datasets.map((each) => ({ ...each, rows: or([], each.rows) })),
    interactions: or([], report.interactions),
    moments: or([], report.moments),
    polls: or([], report.polls),
    deals: deals && or(null, deals),
    charts: or([], report.charts),
    slide: slide && or(null, slide),
    story: story && or([], story),
    turningPoints: turningPoints && or([], turningPoints),
    playerReport: or({ panels: [], habits: [], prompts: [] }, report.playerReport),
    objectiveMeasures: or({}, report.objectiveMeasures),
    classOverTime:
      classOverTime &&
      ((records) => (records.some(isShown) ? classOverTime(records.filter(isShown)) : null)),
    findings: (records) => (records.some(isShown) ? report.findings(records.filter(isShown)) : []),
    measures: report.measures.map((each) =>
      each.unit === "share"
        ? { ...each, cases: or([], each.cases) }
        : { ...each, value: or(null, each.value) },
    ),
  } satisfies Report<T> & Record<keyof Report, unknown>;
}
