// A browser imports this, to set an experiment's charts apart from the class's other findings.

import type { Chart } from "@/lib/charts/kinds";

const PREFIX = "compare-";

export const comparisonId = (measureId: string): string => PREFIX + measureId;
export const isComparison = ({ id }: Chart): boolean => id.startsWith(PREFIX);

/** The id of the first slide of a comparison with another game. */
export const COMPARISON_SLIDE = "comparison";
