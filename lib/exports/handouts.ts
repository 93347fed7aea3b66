// A planned game's homework as files, for students who cannot reach the app from home.

import { zipSync, type Zippable } from "fflate";
import type { Case, Role } from "@/lib/cases/case";
import { coalitionRows, howItIsSigned, issueRows, pointsText } from "@/lib/cases/role-sheet";
import { caseSchema } from "@/lib/cases/schema";
import type { Game } from "@/lib/engine/game";
import { lessonOf } from "@/lib/sessions/lesson/lesson";
import { seatListOf } from "@/lib/sessions/lesson/overview";
import type { LiveSession } from "@/lib/sessions/live-session";
import { csvFile } from "./data/csv";
import type { DocumentWorker } from "./document-worker";
import { fileName, UNIX_FILE, type Download } from "./download";
import type { Handout } from "./pdf/handout";

/** The rules of a game, or a case's briefs with a list of who gets which. */
export async function handoutsFor(
  worker: Pick<DocumentWorker, "handout">,
  session: LiveSession,
  plannedId: string | null,
): Promise<Download | null> {
  const planned = lessonOf(session.row).games.find(({ id }) => id === plannedId);
  const found = planned && (await session.scenario(planned.game));
  if (!planned || !found) return null;
  const { about } = found.game;
  const scenario = caseSchema.safeParse(found.scenario).data;
  if (!scenario) {
    const body = await worker.handout(rulesOf(found.game));
    return { name: fileName([about.title, "rules"], "pdf"), type: "application/pdf", body };
  }

  // Numbered, since two titles may differ only in what a file's name leaves out.
  const nameOf = (role: number): string =>
    fileName([`${role + 1}`, scenario.roles[role]?.title ?? ""], "pdf");
  const files: Zippable = {};
  for (const [index, role] of scenario.roles.entries())
    files[nameOf(index)] = await worker.handout(briefOf(scenario, role));
  const rows = seatListOf(session, planned, about).map(({ name, email, table, role }) => [
    name,
    email,
    table,
    role?.title ?? null,
    role && nameOf(role.index),
  ]);
  files["who-gets-which.csv"] = Buffer.from(
    csvFile([["name", "email", "table", "role", "file"], ...rows]),
  );
  const body = zipSync(files, { level: 0, ...UNIX_FILE });
  return { name: fileName([about.title, "briefs"], "zip"), type: "application/zip", body };
}

const rulesOf = ({ about, primer }: Game): Handout => ({
  title: about.title,
  caption: `The rules in brief · ${about.credit}`,
  sections: primer?.rules ?? [],
});

function briefOf(scenario: Case, role: Role): Handout {
  const { issues, title, background } = scenario;
  return {
    title: role.title,
    caption: `${title} · Confidential`,
    sections: [
      { title: "What everyone knows", text: background },
      { title: "Your confidential brief", text: role.brief },
      {
        title: issues
          ? `Your score, in ${scenario.scoreUnit || "points"}`
          : "What each coalition can split",
        text: `${howItIsSigned(scenario)} With no deal, you get ${pointsText(role.noDeal)}.`,
        tables: issues
          ? issues.map((issue) => ({ title: issue.title, ...issueRows(issue, role) }))
          : [{ rows: coalitionRows(scenario) }],
      },
    ],
  };
}
