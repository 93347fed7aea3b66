// Part of the suite in accounts.test.ts, so that it needs no database of its own.

import { nanoid } from "nanoid";
import { expect, it, vi } from "vitest";
import { mayRun, share, unshare } from "@/lib/auth/access";
import {
  INVITATION_DAYS,
  invitationWith,
  invite,
  makeInvitedAccount,
} from "@/lib/auth/invitations";
import type { Database } from "@/lib/db/database";
import { duplicate } from "@/lib/sessions/duplicate";
import { join } from "@/lib/sessions/joining/join";
import { readLaunchSettings } from "@/lib/sessions/launch/settings";
import { listSessions } from "@/lib/sessions/listing";
import { askedQuestions, saveQuestions } from "@/lib/sessions/survey/questions";
import { deleteSession, setArchived } from "@/lib/sessions/lifecycle";
import { refusal } from "../support/refusal";
import { TestClass, valueOf } from "../tables/test-class";

export function teachingTogether(db: () => Database) {
  it("shares one session with an account, and takes it back", async () => {
    const { sessions, session } = await TestClass.open(db());
    const { id: sessionId, instructorId } = session.row;
    const other = await sessions.create({ instructorId, title: "Not shared" });
    const { id, email } = await db().instructor.create({ data: { email: "aide@example.edu" } });

    expect(valueOf(await share(db(), session.row, email))).toBeNull();
    expect(await mayRun(db(), id, sessionId)).toBe(true);
    expect(await mayRun(db(), id, other.row.id)).toBe(false);
    expect(await listSessions(db(), id)).toMatchObject([
      { id: sessionId, sharedBy: expect.stringContaining("@"), assistants: [] },
    ]);
    await unshare(db(), sessionId, email);
    expect(await mayRun(db(), id, sessionId)).toBe(false);
  });

  it("limits a session's assistants, invited ones too, and an account's invitations", async () => {
    const { row } = (await TestClass.open(db())).session;
    const inviterId = row.instructorId;
    const email = (number: number) => `guest${number}@example.edu`;
    for (let number = 1; number <= 20; number++) valueOf(await share(db(), row, email(number)));
    expect(await share(db(), row, email(21))).toEqual(refusal(/20 assistants at most/));
    valueOf(await share(db(), row, email(20)));

    const inviteTo = (number: number) =>
      invite(db(), { inviterId, email: email(number), sessionId: null });
    for (let number = 21; number <= 50; number++) valueOf(await inviteTo(number));
    expect(await inviteTo(51)).toEqual(refusal(/50 invitations open at most/));
  });

  it("invites anyone else by a link that works once, and ends when replaced, withdrawn or old", async () => {
    const { row } = (await TestClass.open(db())).session;
    const link = async (email: string) => valueOf(await share(db(), row, email))!;
    const [replaced, token] = [await link("new@example.edu"), await link("new@example.edu")];
    const [withdrawn, old] = [await link("never@example.edu"), await link("slow@example.edu")];
    await unshare(db(), row.id, "never@example.edu");
    expect(await invitationWith(db(), replaced)).toBeNull();
    expect(await invitationWith(db(), withdrawn)).toBeNull();

    const invitation = (await invitationWith(db(), token))!;
    const race = await Promise.all(
      ["one", "two"].map((passwordHash) => makeInvitedAccount(db(), invitation, { passwordHash })),
    );
    expect(race.filter(({ ok }) => ok)).toHaveLength(1);
    const { id } = await db().instructor.findUniqueOrThrow({ where: { email: "new@example.edu" } });
    expect(await mayRun(db(), id, row.id)).toBe(true);

    expect(await invitationWith(db(), old)).not.toBeNull();
    vi.advanceTimersByTime(INVITATION_DAYS * 24 * 60 * 60_000);
    expect(await invitationWith(db(), old)).toBeNull();
  });

  it("duplicates options, questions and the class list, and nothing that happened", async () => {
    const { sessions, session } = await TestClass.playing(db());
    const [ada, bo, cy, walkIn] = [...session.participants.keys()] as [
      string,
      string,
      string,
      string,
    ];
    const corrected = { name: "Ada Sample", nameKey: "adasample", extraTime: true };
    await session.updateParticipant(ada, {
      ...corrected,
      listedName: "Adda Sample",
      group: "Red",
      consent: true,
    });
    await session.updateParticipant(bo, { listedName: "Bo Sample", removed: true });
    await session.updateParticipant(cy, {
      name: "Cy Sample",
      nameKey: "cysample",
      listedName: "Cy Sample",
    });
    await session.update({ timeZone: "Asia/Tokyo", pseudonyms: true });
    const { byGame } = readLaunchSettings(null);
    byGame["office-gossip"]!.minutes = "17";
    const seating = {
      method: "group",
      apart: [
        [ada, cy, bo],
        [ada, walkIn],
      ],
    };
    const launchSettings = JSON.parse(JSON.stringify({ game: "office-gossip", byGame, seating }));
    await session.update({ launchSettings, consentTerms: "For a study.", locked: true });
    await saveQuestions(session, [{ kind: "text", text: "What surprised you?" }]);

    const copy = await duplicate(sessions, session, { title: "Again" });
    const people = [...copy.participants.values()].sort((a, b) => a.name.localeCompare(b.name));
    expect(people).toMatchObject([
      { name: "Ada Sample", extraTime: true, group: "Red", tokenHash: null, consent: null },
      { name: "Cy Sample" },
    ]);
    expect(copy.row).toMatchObject({ consentTerms: "For a study.", locked: false });
    expect(copy.row).toMatchObject({ timeZone: "Asia/Tokyo", pseudonyms: true });
    expect(copy.row.launchSettings).toEqual({
      ...launchSettings,
      seating: { method: "group", apart: [people.map(({ id }) => id)] },
    });
    expect(copy.row.code).not.toBe(session.row.code);
    expect(copy.activity).toBeNull();
    expect(await askedQuestions(copy)).toMatchObject([{ text: "What surprised you?" }]);
  });

  it("stops an archived session's games, and takes no joiner or game until it is back", async () => {
    const testClass = await TestClass.playing(db());
    await setArchived(testClass.session, true);
    expect(testClass.table.controls.stopped).toBe(true);
    expect(await join(testClass.session, "Late", nanoid())).toMatchObject({ ok: false });
    expect(await testClass.launch()).toMatchObject({ reason: expect.stringContaining("archived") });
    await setArchived(testClass.session, false);
    await testClass.join("Late");
    valueOf(await testClass.launch());
  });

  it("deletes a session in play with all that is in it", async () => {
    const { sessions, session, table } = await TestClass.playing(db());
    await deleteSession(sessions, session);
    expect(await sessions.findByCode(session.row.code)).toBeNull();
    expect(await db().entry.count({ where: { tableId: table.id } })).toBe(0);
    expect(await db().participant.count({ where: { sessionId: session.row.id } })).toBe(0);
  });
}
