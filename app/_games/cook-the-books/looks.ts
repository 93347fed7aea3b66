import {
  Calculator,
  Check,
  CookingPot,
  Flower,
  Scale,
  Search,
  Siren,
  TrendingUp,
  type LucideIcon,
} from "lucide-react";
import type { Card, Company, Job, Verdict } from "@/lib/games/cook-the-books/pieces";

interface Look {
  Icon: LucideIcon;
  /** A text colour class. */
  ink: string;
}

export const COMPANY_INKS: Record<Company, string> = { a: "text-first", b: "text-second" };

export const JOB_LOOKS: Record<Job, Look & { short: string }> = {
  accountant: { Icon: Calculator, ink: "text-neutral", short: "Accountant" },
  auditor: { Icon: Search, ink: "text-good", short: "Auditor" },
  hippie: { Icon: Flower, ink: "text-power", short: "Hippie" },
};

export const CARD_LOOKS: Record<Card, Look & { short: string }> = {
  "play-fair": { Icon: Scale, ink: "text-neutral", short: "Fair" },
  cook: { Icon: CookingPot, ink: "text-bad", short: "Cook" },
  audit: { Icon: Search, ink: "text-good", short: "Audit" },
};

export const VERDICT_LOOKS: Record<Verdict, Look & { stamp: string; small: string }> = {
  clean: { Icon: Check, ink: "text-neutral", stamp: "In order", small: "No change" },
  cleared: { Icon: Search, ink: "text-good", stamp: "Audited", small: "Nothing found" },
  cooked: { Icon: TrendingUp, ink: "text-status", stamp: "Cooked", small: "+1 point" },
  caught: { Icon: Siren, ink: "text-bad", stamp: "Caught", small: "No point" },
};

/** The reveal, in milliseconds from the opening of the books: the cards turn, then the stamp. */
export const CARDS_TURN_MS = 1000;
export const STAMP_MS = 1400;
export const AFTER_STAMP = { animationDelay: `${STAMP_MS + 200}ms` };
