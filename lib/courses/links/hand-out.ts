// Private links as the instructor hands them out.

import type { Database } from "@/lib/db/database";
import type { Course } from "@/lib/db/generated/client";
import { csvFile } from "@/lib/exports/data/csv";
import { addressFor, type Network } from "@/lib/sessions/joining/join-address";
import { identifiersOf } from "../identifiers";
import type { LinkedStudent } from "./links";

/** A course has no address of its own. It goes by the newest session for which one was chosen. */
export async function courseAddress(
  db: Database,
  { id: courseId }: Course,
  network: Network,
): Promise<string> {
  const chosen = await db.session.findFirst({
    where: { courseId, OR: [{ publicUrl: { not: null } }, { adapter: { not: null } }] },
    orderBy: { createdAt: "desc" },
  });
  return chosen ? addressFor(chosen, network) : network.automatic;
}

export const linkOf = (address: string, { linkToken }: LinkedStudent): string =>
  `${address}/me/link/${linkToken}`;

/** In fours, for typing. */
export const codeOf = ({ linkToken }: LinkedStudent): string =>
  linkToken.replace(/.{4}(?!$)/g, "$& ");

/** Canvas gives only "Example, Ada". Someone who goes by another name is not greeted by the list's. */
function firstNameOf(student: LinkedStudent): string {
  const { name, first = name?.split(",")[1]?.trim() } = identifiersOf(student);
  return first && student.name.startsWith(`${first} `) ? first : student.name;
}

export function mailMergeCsv(address: string, students: LinkedStudent[]): string {
  return csvFile([
    ["Name", "First name", "Email", "Section", "Link", "Code"],
    ...students.map((student) => [
      student.name,
      firstNameOf(student),
      student.email,
      student.section,
      linkOf(address, student),
      codeOf(student),
    ]),
  ]);
}
