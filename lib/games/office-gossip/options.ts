import { z } from "zod";
import type { OptionField } from "@/lib/engine/options";

export const SEATS = { min: 5, max: 13, preferred: [7, 9, 8, 11, 10] };

export const optionsSchema = z.object({
  littlePeople: z.boolean().default(false),
  privateMessages: z.boolean().default(false),
});

export type Options = z.infer<typeof optionsSchema>;

export const optionFields: OptionField[] = [
  {
    kind: "switch",
    key: "littlePeople",
    label: "Little People",
    help: "When managers tie for the win, the demoted may give one of them their unplayed Brownie Points.",
  },
  {
    kind: "switch",
    key: "privateMessages",
    label: "Private messages",
    help: "Players may write to each other unseen, as well as to the table.",
  },
];
