import { z } from "zod";
import type { OptionField } from "@/lib/engine/options";

// An odd count makes the companies unequal, and at 4 each accountant knows their auditor.
export const SEATS = { min: 2, max: 12, preferred: [6, 8, 10, 12] };

const ROUND_LIMITS = [6, 8, 12, 20, 30] as const;

export const optionsSchema = z.object({
  companies: z.enum(["pick", "random"]).default("pick"),
  roamingAuditors: z.boolean().default(false),
  roamersMayCook: z.boolean().default(false),
  illegalAudit: z.enum(["loses", "refused"]).default("loses"),
  tieOfAll: z.enum(["everyone", "nobody"]).default("everyone"),
  rounds: z.literal(["standard", ...ROUND_LIMITS]).default("standard"),
  companyChannels: z.boolean().default(false),
  privateMessages: z.boolean().default(false),
});

export type Options = z.infer<typeof optionsSchema>;

export const optionFields: OptionField[] = [
  {
    kind: "choice",
    key: "companies",
    label: "Companies",
    help: "How players join a company, at tables of 4 or more.",
    choices: [
      { value: "pick", label: "Players pick" },
      { value: "random", label: "At random" },
    ],
  },
  {
    kind: "choice",
    key: "rounds",
    label: "Rounds before a draw",
    help: "Standard is 12 rounds, or 20 at tables of 4 or fewer.",
    choices: [
      { value: "standard", label: "Standard" },
      ...ROUND_LIMITS.map((value) => ({ value, label: String(value) })),
    ],
  },
  {
    kind: "choice",
    key: "illegalAudit",
    label: "An accountant’s Audit",
    help: "What happens when someone who is not an auditor plays Audit.",
    choices: [
      { value: "loses", label: "Loses the game" },
      { value: "refused", label: "Counts as Play Fair" },
    ],
  },
  {
    kind: "choice",
    key: "tieOfAll",
    label: "A tie of all",
    help: "Who is benched when every player gets one vote.",
    choices: [
      { value: "everyone", label: "Everyone" },
      { value: "nobody", label: "Nobody" },
    ],
  },
  {
    kind: "switch",
    key: "roamingAuditors",
    label: "Roaming auditors",
    help: "Auditors may audit either company. At a table of 3 they always may.",
  },
  {
    kind: "switch",
    key: "roamersMayCook",
    label: "Roaming auditors may cook",
    help: "One can then cook while the other audits, which wins nearly every game.",
  },
  {
    kind: "switch",
    key: "companyChannels",
    label: "Company channels",
    help: "Each company gets a chat of its own, at tables of 4 or more. Its auditor is in it.",
  },
  {
    kind: "switch",
    key: "privateMessages",
    label: "Private messages",
    help: "Players may write to each other where the table cannot read it.",
  },
];
