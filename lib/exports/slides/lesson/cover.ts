import { whereFrom } from "@/lib/analysis/pool";
import { compact } from "es-toolkit";
import { COLOURS, words } from "@/lib/charts/slides/items";
import type { Game } from "@/lib/engine/game";
import { paperTablesNote } from "@/lib/engine/optional/paper";
import { counted } from "@/lib/engine/phrase";
import type { ExportData } from "../../export-data";
import { joined } from "../frame";
import { across, type Slide } from "../slide";

export const COVER_TITLE_BOX = across(150, 270);

export function coverSlide(
  { about, report }: Game,
  { title, tables: own, pooled = [], simulated }: ExportData,
): Slide {
  const tables = [...own, ...pooled];
  const seats = tables.reduce((sum, { names }) => sum + names.length, 0);
  const count = (wanted: string): number => tables.filter(({ status }) => status === wanted).length;
  const records = tables.map(({ record }) => record);
  const onPaper = records.filter(({ paper }) => paper).length;
  const facts = joined(
    counted(tables.length, "table"),
    onPaper > 0 && `${onPaper} on paper, as recorded`,
    counted(seats, "seat"),
    count("playing") > 0 && `${count("playing")} still playing`,
    count("stopped") > 0 && `${count("stopped")} stopped early`,
  );
  const [light, call] = [{ colour: COLOURS.onAccent }, { colour: COLOURS.call }];
  const caution = "A simulated class: these games say nothing about real students.";
  return {
    cover: true,
    title: words(about.title, COVER_TITLE_BOX, { size: 92, bold: true, ...light }),
    items: [
      words(joined("Debrief", title), across(100, 150), { size: 34, ...call }),
      words(report.lesson.task, across(280, 420), { size: 36, ...light }),
      { kind: "block", box: { ...across(446, 450), right: 160 }, colour: COLOURS.call },
      words(facts, across(486, 530), { size: 30, bold: true, ...light }),
      ...(simulated ? [words(caution, across(534, 574), { size: 26, ...call })] : []),
      ...(pooled.length > 0
        ? [words(whereFrom(pooled).join(" "), across(578, 640), { size: 26, ...light })]
        : []),
      words(about.credit, across(650, 690), { size: 18, ...light }),
    ],
    notes: {
      ask: "In one word, how did that game feel? Take five or six answers, and do not discuss them yet.",
      point: `This debrief is about: ${about.teaches}`,
      caution:
        "Discuss the move and not the person. One class shows what happened here, and not what causes what.",
      more: compact([paperTablesNote(records)]),
    },
  };
}
