import type { BarChart } from "@/lib/charts/bars/chart";
import type { Series, Tone } from "@/lib/charts/description";
import { byTable, expectedIn, outOf, shareOf, type Lottery, type Trial } from "./trials";

/** A bar a group, with its counts, and a dot for each table where there are several. */
export function shareSeries(label: string, look: Tone, groups: Trial[][]): Series {
  // With one table, or one case per table, dots would only repeat the counts.
  const several =
    byTable(groups.flat()).size > 1 && groups.some((each) => byTable(each).size < each.length);
  return {
    label,
    look,
    values: groups.map((trials) => (trials.length > 0 ? shareOf(trials) : null)),
    counts: groups.map(outOf),
    dots: groups.map((trials) => (several ? [...byTable(trials).values()].map(shareOf) : [])),
  };
}

type ShareBars = Pick<
  BarChart,
  "kind" | "unit" | "stacked" | "valueLabel" | "categories" | "series" | "benchmark"
>;

export function shareBars(
  valueLabel: string,
  look: Tone,
  groups: Record<string, Trial[]>,
): ShareBars {
  return {
    kind: "bars",
    unit: "share",
    stacked: false,
    valueLabel,
    categories: Object.keys(groups),
    series: [shareSeries("This class", look, Object.values(groups))],
  };
}

export function shareBarsBesideChance(
  valueLabel: string,
  look: Tone,
  groups: Record<string, Lottery[]>,
): ShareBars {
  const values = Object.values(groups).map((trials) =>
    trials.length > 0 ? expectedIn(trials) / trials.length : null,
  );
  return { ...shareBars(valueLabel, look, groups), benchmark: { label: "Chance", values } };
}
