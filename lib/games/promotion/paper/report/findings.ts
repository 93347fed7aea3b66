// Which findings and measures a paper table counts in. Whatever is not named here leaves it out.

import { partition } from "es-toolkit";
import { counted } from "@/lib/engine/phrase";
import type { Finding } from "@/lib/engine/report/finding";
import { isOver, type Measure } from "@/lib/engine/report/report";
import type { Table } from "../../report/account";
import type { Promotion } from "../../types";
import { cardsKnown } from "./account";

const FROM_CARDS = ["points-by-source", "force-or-favour"];
const FROM_POINTS = ["attacks-by-place"];
const MEASURES = ["early-lead", "final-gap", "length"];

/** The summary is on the page and in a picture, and the scope in a slide's caption. */
function saying(finding: Finding, scope: string, sentence: string): Finding {
  const { chart, notes } = finding;
  const summary = `${chart.summary} ${sentence}`;
  const caution = notes.caution.includes(chart.summary)
    ? notes.caution.replace(chart.summary, () => summary)
    : `${notes.caution} ${sentence}`;
  return { ...finding, scope, chart: { ...chart, summary }, notes: { ...notes, caution } };
}

export function findingsWithPaper(
  find: (records: Table[]) => Finding[],
  records: Table[],
): Finding[] {
  const [paper, others] = partition(records, (record) => record.paper === true && isOver(record));
  if (paper.length === 0) return find(records);
  const { known: withCard, of } = cardsKnown(paper);
  const shared = [...FROM_POINTS, ...(withCard > 0 ? FROM_CARDS : [])];
  const tables = paper.length === 1 ? "The paper table" : `The ${paper.length} paper tables`;
  const [is, counts] = paper.length === 1 ? ["is", "counts"] : ["are", "count"];
  const asRecorded = (finding: Finding): Finding =>
    saying(
      finding,
      `${paper.length} on paper, as recorded`,
      FROM_CARDS.includes(finding.chart.id)
        ? `${tables} ${counts} only where a card was recorded: ${withCard} of ${counted(of, "turn")}.`
        : `${tables} ${counts} only attacks that moved a point.`,
    );
  const leftOut = (finding: Finding): Finding =>
    saying(
      finding,
      `${paper.length} on paper, not counted`,
      `${tables} did not record this, and ${is} left out.`,
    );
  const isShared = ({ chart }: Finding): boolean => shared.includes(chart.id);
  return [
    ...find(records).filter(isShared).map(asRecorded),
    // Without a person at any of them, the others' bots would be taken for a simulated class.
    ...(others.some(({ attended }) => attended) ? find(others) : [])
      .filter((finding) => !isShared(finding))
      .map(leftOut),
  ];
}

export function measureWithPaper(measure: Measure<Promotion>): Measure<Promotion> {
  const isKnown = (record: Table): boolean =>
    !record.paper || (MEASURES.includes(measure.id) && record.state.turnsEnded > 0);
  return measure.unit === "share"
    ? {
        ...measure,
        cases: (record, counts) => (isKnown(record) ? measure.cases(record, counts) : []),
      }
    : { ...measure, value: (record) => (isKnown(record) ? measure.value(record) : null) };
}
