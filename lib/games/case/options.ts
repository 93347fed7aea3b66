import { z } from "zod";
import type { OptionField } from "@/lib/engine/options";

const MINUTES = [0, 3, 5, 10, 15, 20, 30, 45, 60];

export const optionsSchema = z.object({
  preparation: z.literal(MINUTES, "Choose one of the listed times to prepare.").default(10),
});

export type Options = z.infer<typeof optionsSchema>;

export const optionFields: OptionField[] = [
  {
    kind: "choice",
    key: "preparation",
    label: "Time to prepare",
    help: "A table starts sooner if everyone is ready. The clock starts with the bargaining.",
    choices: MINUTES.map((value) => ({ value, label: value ? `${value} minutes` : "None" })),
  },
];
