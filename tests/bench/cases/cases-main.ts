import type { Case } from "@/lib/cases/case";
import { summariseCase } from "@/lib/cases/summary";
import { seededRandom } from "@/lib/engine/random";
import { randomCase } from "../../cases/random-case";

const TEN_ISSUES = [5, 5, 5, 5, 5, 4, 2, 2, 2, 2];

/** The last role loses what the others gain, and `noise` more or less, so that few deals are beaten. */
function opposed(scenario: Case, weight: number, noise: number) {
  const random = seededRandom(2);
  const [last, ...others] = scenario.roles.toReversed();
  for (const [id, points] of Object.entries(last!.points!))
    last!.points![id] = points.map(
      (_, level) =>
        random.int(0, noise) -
        weight * others.reduce((sum, role) => sum + role.points![id]![level]!, 0),
    );
  return scenario;
}

for (const roles of [2, 5, 8]) {
  const made = () => randomCase(seededRandom(1), roles, TEN_ISSUES, 100);
  const shapes = {
    random: made(),
    "zero-sum": opposed(made(), 1, 0),
    "nearly zero-sum": opposed(made(), 1, 20),
    "opposed, on another scale": opposed(made(), 0.1, 0),
  };
  for (const [shape, scenario] of Object.entries(shapes)) {
    const before = process.cpuUsage();
    const summary = summariseCase(scenario);
    const ms = Math.round(process.cpuUsage(before).user / 1000);
    if ("deals" in summary)
      console.log(`${roles} roles, ${shape}: ${summary.pareto} of ${summary.deals}, ${ms} ms`);
  }
}
