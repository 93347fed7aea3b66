import type { Primer } from "@/lib/engine/optional/homework";
import { howItPasses, type Outline } from "./terms";

/** Nothing in it is confidential. Each role has its own questions, so it has none. */
export const primer = (outline: Outline): Primer => ({
  rules: [
    {
      title: "Your brief",
      text: "Only your side sees your brief and your points. Say what you like, but do not show them.",
    },
    {
      title: "Prepare",
      text: "Set a target and a walk-away point, and answer a few questions about your points.",
    },
    {
      title: "Bargain",
      text: "Talk it through, and enter each offer. Proposing terms also signs them.",
    },
    { title: "A deal", text: `${howItPasses(outline)} It is then final.` },
    {
      title: "No deal",
      text: "If time runs out, or too many walk away, everyone gets their points for no deal.",
    },
    { title: "Your result", text: "You are compared only with others in the same role." },
  ],
  questions: [],
});
