// What a whole class's games of Promotion show.

import type { Finding } from "@/lib/engine/report/finding";
import { Sample } from "@/lib/engine/report/findings/sample";
import type { TableRecord } from "@/lib/engine/report/report";
import type { Promotion } from "../../types";
import { alliancesPaid } from "./alliances";
import { attacksByPlace, votesByPlace } from "./leading";
import { pointsBySource } from "./points";
import { afterAPromise, promisesKept } from "./promises";
import { reciprocity } from "./reciprocity";
import { cardsChosen, stylePaid } from "./style";
import type { Cards } from "../../scenario";

/** Each gives null when the class has nothing to compare. */
const FINDINGS = [
  pointsBySource,
  cardsChosen,
  stylePaid,
  votesByPlace,
  attacksByPlace,
  reciprocity,
  promisesKept,
  afterAPromise,
  alliancesPaid,
];

export function findings(records: TableRecord<Promotion>[], cards: Cards): Finding[] {
  const sample = new Sample(records);
  return FINDINGS.flatMap((finding) => finding(sample, cards) ?? []);
}
