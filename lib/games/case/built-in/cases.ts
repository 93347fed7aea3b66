import type { Case } from "@/lib/cases/case";
import { festivals } from "./festivals";
import { gasworks } from "./gasworks";
import { jobOffer } from "./job-offer";
import { roaster } from "./roaster";

/** By the id that launches each, in the order that a course would play them. */
export const BUILT_IN_CASES = {
  roaster,
  "job-offer": jobOffer,
  gasworks,
  festivals,
} satisfies Record<string, Case>;
