import type { Habit, Share } from "@/lib/engine/report/player-report";
import { rect, text, type Shape } from "@/lib/charts/layout/shape";
import { shareText, type PersonalReport, type ShownRating } from "@/lib/analysis/personal/report";
import { space, stack, type Drawing } from "@/lib/charts/layout/shape";
import { COLOURS } from "@/lib/charts/slides/items";
import { drawTimeline } from "@/lib/charts/timeline/draw";
import { beside, BOLD, flowPdf, paragraph, section, SOFT, THEME, WIDTH } from "./flow";
import { fontPaths } from "@/lib/charts/fonts/font-files";

const ROW = 24;

function bar(left: number, width: number, share: number, fill: string): Shape[] {
  const box = { left, right: left + width, top: ROW / 2 - 5, bottom: ROW / 2 + 5 };
  const filled = rect({ ...box, right: left + width * share }, { fill });
  return [rect(box, { fill: THEME.rule, fillOpacity: 0.6 }), ...(share > 0 ? [filled] : [])];
}

const [OWN, OTHERS] = [200, 450];

function habitRow({ label, own, others }: Habit): Drawing {
  const cell = (share: Share, left: number, look: "first" | "neutral"): Shape[] => [
    ...(share.of > 0 ? bar(left, 150, share.count / share.of, THEME.colour(look)) : []),
    text(THEME, left + (share.of > 0 ? 158 : 0), ROW / 2, shareText(share)),
  ];
  const name = text(THEME, 0, ROW / 2, label);
  return {
    shapes: [name, ...cell(own, OWN, "first"), ...cell(others, OTHERS, "neutral")],
    height: ROW,
  };
}

function ratingRow({ label, value, reading, actual }: ShownRating): Drawing {
  const shapes = [
    text(THEME, 0, ROW / 2, label),
    ...bar(112, 110, (value - 1) / 4, THEME.colour("first")),
    text(THEME, 230, ROW / 2, reading, BOLD),
    text(THEME, 316, ROW / 2, actual ?? "", { fontSize: 12, ...SOFT }),
  ];
  return { shapes, height: ROW };
}

function flow(report: PersonalReport): Drawing[] {
  const { line, style, promises, ratings } = report;
  const columns = beside(paragraph("You", BOLD, OWN), paragraph("The other seats", BOLD, OTHERS));
  return [
    paragraph(report.name, { fontSize: 28, ...BOLD }),
    paragraph(report.title, { fontSize: 17, fill: COLOURS.accent, ...BOLD }),
    paragraph(report.caption, SOFT),
    space(6),
    paragraph(report.story.join(" ")),
    ...report.details.map((detail) => paragraph(detail)),
    ...(line ? section(line.title, [drawTimeline(line, THEME, WIDTH, 300)]) : []),
    ...(style
      ? section("Your style", [
          stack([
            paragraph(style.summary),
            ...(style.habits.length > 0 ? [columns, ...style.habits.map(habitRow)] : []),
          ]),
        ])
      : []),
    ...section("How the table saw you", [
      stack([paragraph(ratings.summary), ...ratings.shown.map(ratingRow)]),
    ]),
    ...(promises
      ? section("Your promises", [
          paragraph(promises.summary),
          ...promises.given.map(({ when, text, outcome }) =>
            beside(
              paragraph(when, SOFT),
              paragraph(text, {}, 68, WIDTH - 220),
              paragraph(outcome, BOLD, WIDTH - 142),
            ),
          ),
        ])
      : []),
    ...section("To think about", [
      stack(
        report.prompts.map((prompt, index) =>
          beside(paragraph(`${index + 1}.`, SOFT), paragraph(prompt, {}, 20)),
        ),
      ),
    ]),
  ];
}

export async function personalPdf(report: PersonalReport, fonts?: string[]): Promise<Uint8Array> {
  return flowPdf(`${report.name}: ${report.title}`, fonts ?? (await fontPaths()), flow(report));
}
