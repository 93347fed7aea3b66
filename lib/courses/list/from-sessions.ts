// For sessions that had class lists of their own before they came into a course. An e-mail address
// says that two participants are one student. A name never does.

import type { Participant, Prisma, Student } from "@/lib/db/generated/client";
import { nameKey } from "@/lib/sessions/names";
import { MOST_STUDENTS } from "../limits";

/** A course with no list yet takes one from these sessions. Whoever is left over is a walk-in. */
export async function takeInLists(
  db: Prisma.TransactionClient,
  courseId: string,
  sessionIds: string[],
): Promise<void> {
  const sessions = await db.session.findMany({
    where: { id: { in: sessionIds }, simulated: false },
    orderBy: { createdAt: "desc" },
    select: { id: true, participants: { where: { listedName: { not: null }, erased: false } } },
  });
  const lists = sessions.filter(({ participants }) => participants.length > 0);
  if ((await db.student.count({ where: { courseId } })) === 0) await makeList(db, courseId, lists);
  else {
    const students = await db.student.findMany({ where: { courseId } });
    for (const { participants } of lists) await tieByAddress(db, participants, students);
  }
}

interface SessionList {
  id: string;
  participants: Participant[];
}

const nameOf = ({ listedName, name }: Participant): string => listedName ?? name;

/** The newest list comes first, and has the last word on names and teams. */
async function makeList(
  db: Prisma.TransactionClient,
  courseId: string,
  lists: SessionList[],
): Promise<void> {
  const classes = classesAmong(lists);
  const students: Student[] = [];
  for (const [index, sessions] of classes.entries()) {
    const section = classes.length > 1 ? `Section ${classes.length - index}` : null;
    for (const { id, participants } of sessions) {
      if (section) await db.session.update({ where: { id }, data: { section } });
      const others = await tieByAddress(db, participants, students);
      const inSection = students.filter((student) => student.section === section);
      const earlier = inSection.map(({ name, email }) => ({ key: nameKey(name), email }));
      for (const person of others) {
        const { email, group, extraTime, removed } = person;
        const key = nameKey(nameOf(person));
        const mayBeListed =
          earlier.some((each) => each.key === key && !(email && each.email)) ||
          (email && students.some((student) => student.email === email));
        if (mayBeListed || students.length >= MOST_STUDENTS) continue;
        const participants = { connect: { id: person.id } };
        const data = { name: nameOf(person), email, group, section, extraTime, dropped: removed };
        students.push(await db.student.create({ data: { ...data, courseId, participants } }));
      }
    }
  }
}

/**
 * One heading may have stood over two classes, which become sections so that neither is put in the
 * other's sessions. A list is a class's when half of the shorter of the two is in the other.
 */
function classesAmong(lists: SessionList[]): SessionList[][] {
  const classes: { names: Set<string>; sessions: SessionList[] }[] = [];
  for (const list of lists) {
    const names = new Set(list.participants.map((person) => nameKey(nameOf(person))));
    const found = classes.find(
      (each) =>
        2 * [...names].filter((name) => each.names.has(name)).length >=
        Math.min(names.size, each.names.size),
    );
    if (found) {
      found.sessions.push(list);
      for (const name of names) found.names.add(name);
    } else classes.push({ names, sessions: [list] });
  }
  return classes.map(({ sessions }) => sessions);
}

/** Gives those whom no student's address fits. */
async function tieByAddress(
  db: Prisma.TransactionClient,
  participants: Participant[],
  students: Student[],
): Promise<Participant[]> {
  const free = new Map(students.map((student) => [student.email, student]));
  const others: Participant[] = [];
  for (const person of participants) {
    const student = person.email && free.get(person.email);
    if (!student) others.push(person);
    else {
      free.delete(person.email);
      await db.participant.update({ where: { id: person.id }, data: { studentId: student.id } });
    }
  }
  return others;
}
