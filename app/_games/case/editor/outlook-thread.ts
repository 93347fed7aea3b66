// Runs in a web worker, since a large case takes long enough to hold up typing.

import type { Case } from "@/lib/cases/case";
import { outlookOf } from "@/lib/cases/outlook";

addEventListener("message", ({ data }: MessageEvent<string>) => {
  const [scenario, role] = JSON.parse(data) as [Case, number];
  postMessage({ job: data, outlook: outlookOf(scenario, role) });
});
