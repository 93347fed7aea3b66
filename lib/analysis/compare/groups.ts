// The tables of one activity, sorted by the options that they were opened with.

import { Sample } from "@/lib/engine/report/findings/sample";
import type { Game, GameTypes } from "@/lib/engine/game";
import type { OptionField } from "@/lib/engine/options";
import type { Counts, TableRecord } from "@/lib/engine/report/report";

/** Tables that played one game with the same options. */
export interface Group {
  game: Game;
  /** Every option, in the words of the launch form, such as "Goal: 5". */
  options: string[];
  records: TableRecord[];
  /** Those that are over, and at which someone whose acts count has acted. */
  counted: TableRecord[];
  counts: Counts;
  simulated: boolean;
}

type WithOutcome = GameTypes & { state: { outcome: unknown } };

function worded(field: OptionField, value: unknown): string {
  if (field.kind === "choice") {
    return field.choices.find((choice) => choice.value === value)?.label ?? String(value);
  }
  if (field.kind === "switch" || !value) return value ? "on" : "off";
  const rows = value as typeof field.suggestion;
  if (
    rows.every((row, i) =>
      field.columns.every(({ key }) => row[key] === field.suggestion[i]?.[key]),
    )
  )
    return "on";
  return field.columns
    .map(({ key, label }) => `${label} ${rows.map((row) => row[key]).join("/")}`)
    .join(", ");
}

function wordedOptions({ optionFields }: Game, options: unknown): string[] {
  const values = options as Record<string, unknown>;
  return optionFields.map((field) => `${field.label}: ${worded(field, values[field.key])}`);
}

/** An experiment is an activity whose tables differ in their options. */
export function isExperiment(game: Game, tables: { options: unknown }[]): boolean {
  return new Set(tables.map(({ options }) => wordedOptions(game, options).join())).size > 1;
}

/** The group nearest the defaults comes first. */
export function groupsOf(game: Game, records: TableRecord[]): Group[] {
  const sample = new Sample(records as TableRecord<WithOutcome>[]);
  const counts: Counts = (by) => sample.counts(by);
  const over = new Set<TableRecord>(sample.tables);
  const groups = new Map<string, Group>();
  for (const record of records) {
    const options = wordedOptions(game, record.options);
    const fresh = { game, options, records: [], counted: [], counts, simulated: sample.simulated };
    const group: Group = groups.get(options.join()) ?? fresh;
    groups.set(options.join(), group);
    group.records.push(record);
    if (over.has(record) && record.events.some(({ by }) => counts(by))) group.counted.push(record);
  }
  const defaults = wordedOptions(game, game.options.parse({}));
  const changes = ({ options }: Group): number =>
    options.filter((option) => !defaults.includes(option)).length;
  return [...groups.values()].sort((a, b) => changes(a) - changes(b));
}

/** The options of this group that some other group of its game does not share. */
export function differences({ game, options }: Group, all: Group[]): string[] {
  const rivals = all.filter((other) => other.game.about.id === game.about.id);
  return options.filter((option) => rivals.some((other) => !other.options.includes(option)));
}

const MOST_IN_A_LABEL = 2;

/** Short enough for the side of a chart. */
export function optionsLabel(group: Group, all: Group[]): string {
  const differing = differences(group, all);
  const more = differing.length - MOST_IN_A_LABEL;
  return [...differing.slice(0, MOST_IN_A_LABEL), ...(more > 0 ? [`${more} more`] : [])].join(", ");
}
