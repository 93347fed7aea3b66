// Puts a class list into a session. Each person on it waits as a row that nobody holds yet.

import { z } from "zod";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import { MOST_PARTICIPANTS } from "../limits";
import { distinctName, nameKey, shortened } from "../names";
import type { Participant, LiveSession } from "../live-session";
import { addressIn, tidy } from "./cells";
import { LONGEST_CELL } from "./limits";
import { matchRoster } from "./match";
import type { Listed } from "./people";

const cell = z.string().max(LONGEST_CELL).transform(tidy);

export const importSchema = z.object({
  people: z
    .array(
      z.object({
        name: cell.refine(Boolean),
        email: cell.transform(addressIn).nullable(),
        group: cell.transform((group) => group || null).nullable(),
      }),
    )
    .max(MOST_PARTICIPANTS),
  /** Whether this list takes the place of the earlier one, or adds to it. */
  replace: z.boolean(),
  /** Whom the preview took each entry for, so that nobody is merged unseen. */
  shown: z.array(z.string().nullable()).max(MOST_PARTICIPANTS).optional(),
});

export type Import = z.infer<typeof importSchema>;

export interface Change {
  /** The entry as it will be stored. */
  now: Listed;
  /** Who that is in the session already. */
  was: (Listed & Pick<Participant, "id" | "removed"> & { listed: boolean }) | null;
}

export interface Comparison {
  changes: Change[];
  /** Those of the earlier list who are not on this one. Whoever has joined stays all the same. */
  absent: (Listed & { id: string; joined: boolean })[];
}

const entryOf = ({ id, name, listedName, email, group }: Participant): Listed & { id: string } => ({
  id,
  name: listedName ?? name,
  email,
  group,
});

/** What an import would do. The preview shows it, and the import carries it out. */
export function compareRoster(session: LiveSession, { people: list, replace }: Import): Comparison {
  const people = [...session.participants.values()];
  const matches = matchRoster(list, people, replace);
  const matched = new Set(matches);
  // A list of teams often has no addresses at all, which is no reason to forget them.
  const setsAddresses = replace && list.some(({ email }) => email);
  return {
    changes: list.map((entry, index) => {
      const person = matches[index];
      if (!person) return { now: entry, was: null };
      const email = entry.email ?? (setsAddresses ? null : person.email);
      const group = entry.group ?? (replace ? null : person.group);
      const was = { ...entryOf(person), removed: person.removed, listed: !!person.listedName };
      return { now: { ...entry, email, group }, was };
    }),
    absent: people
      .filter((one) => !matched.has(one) && !one.removed)
      .filter((one) => one.listedName !== null || one.tokenHash === null)
      .map((one) => ({ ...entryOf(one), joined: one.tokenHash !== null })),
  };
}

export function importRoster(session: LiveSession, sent: Import): Promise<Result> {
  return session.change(async (writer) => {
    if (session.row.courseId)
      return refuse(
        "This session has its course’s class list. Change it under the course’s Students.",
      );
    const { replace, shown } = sent;
    const { changes, absent: unlisted } = compareRoster(session, sent);
    if (shown && changes.some(({ was }, index) => (was?.id ?? null) !== shown[index]))
      return refuse("The class changed a moment ago. Look over the preview again.");
    const added = changes.flatMap(({ now, was }) => (was ? [] : now));
    const known = changes.flatMap(({ now, was }) => {
      const person = was && session.participants.get(was.id);
      return person ? { person, entry: now } : [];
    });
    const absent = unlisted.flatMap(
      ({ id, joined }) => (!joined && session.participants.get(id)) || [],
    );
    const leaving = new Set(replace ? absent.filter(({ released }) => !released) : []);
    const staying = [...session.participants.values()].filter((person) => !leaving.has(person));
    if (staying.length + added.length > MOST_PARTICIPANTS) {
      return refuse(
        `That would make ${staying.length + added.length} people, and a session takes ${MOST_PARTICIPANTS}.`,
      );
    }

    const taken = new Set(staying.map((person) => person.nameKey));
    function naming({ name: listedName }: Listed): Pick<Participant, "name" | "nameKey"> {
      const name = distinctName(shortened(listedName), taken);
      taken.add(nameKey(name));
      return { name, nameKey: nameKey(name) };
    }
    const updates = known.flatMap(({ person, entry }) => {
      const { name: listedName, email, group } = entry;
      const respelt = listedName !== person.listedName;
      if (!respelt && email === person.email && group === person.group) return [];
      // Someone who has joined keeps the name that their table knows.
      const renamed = respelt && person.tokenHash === null && taken.delete(person.nameKey);
      const data = { listedName, email, group, ...(renamed && naming(entry)) };
      return { where: { id: person.id }, data };
    });
    const unclaimed = { id: { in: replace ? absent.map(({ id }) => id) : [] }, tokenHash: null };
    await writer.commit(async (db) => {
      await db.participant.deleteMany({ where: { ...unclaimed, released: false } });
      // A game may refer to these, so their rows stay.
      await db.participant.updateMany({ where: unclaimed, data: { removed: true } });
      for (const update of updates) await db.participant.update(update);
      await db.participant.createMany({
        data: added.map((entry) => ({
          ...entry,
          ...naming(entry),
          listedName: entry.name,
          sessionId: session.row.id,
        })),
      });
    });
    return DONE;
  });
}
