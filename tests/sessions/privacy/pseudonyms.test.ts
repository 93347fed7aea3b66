import { expect, test, vi } from "vitest";
import { fileFormat, upToDate } from "@/lib/archive/versions";
import { Debrief } from "@/lib/analysis/debrief";
import { makeDocument } from "@/lib/exports/document";
import { namedReports } from "@/lib/exports/report-files";
import { Recipient } from "@/lib/analysis/personal/recipient";
import { consoleSource } from "@/lib/live/console/console-source";
import { projectorSource } from "@/lib/live/projector-source";
import { erasePerson } from "@/lib/sessions/privacy/erase";
import { newPseudonyms, pseudonymOf, setPseudonyms } from "@/lib/sessions/privacy/pseudonyms";
import { debriefDocument, debriefPicture } from "@/lib/exports/debrief-files";
import { describeOnEachDatabase } from "../../support/database/databases";
import { TestClass } from "../../tables/test-class";

const unnamed = (ids: string[]) => ids.map((id) => ({ id, pseudonym: null }));
const pseudonymsIn = ({ session }: TestClass) =>
  new Map([...session.participants.values()].map(({ id, pseudonym }) => [id, pseudonym]));

test("new pseudonyms differ from each other, and from those that are stored", () => {
  const ids = Array.from({ length: 1500 }, (_, index) => `id${index}`);
  const stored = newPseudonyms(unnamed(ids.slice(900)));
  const given = newPseudonyms(ids.map((id) => ({ id, pseudonym: stored.get(id) ?? null })));
  expect([...given.keys()]).toEqual(ids.slice(0, 900));
  expect(new Set([...stored.values(), ...given.values()]).size).toBe(ids.length);
});

test("an older file's choice of pseudonyms for its slides becomes the session's", () => {
  const rows = [{ presenting: { naming: "pseudonyms" } }, { presenting: { naming: "names" } }, {}];
  const chosen = (format: number) =>
    upToDate({ table: "Session", rows }, format).rows.map(({ pseudonyms }) => pseudonyms === true);
  expect(chosen(1)).toEqual([true, false, false]);
  expect(chosen(fileFormat())).toEqual([false, false, false]);
});

describeOnEachDatabase("pseudonyms", (db) => {
  async function stoppedClass() {
    const testClass = await TestClass.playing(db());
    await testClass.reachVote();
    await testClass.control({ type: "stop" });
    return {
      testClass,
      debrief: new Debrief(
        testClass.session,
        (await testClass.sessions.activity(testClass.session, 1))!,
      ),
    };
  }

  test("a stored session's people get the ones that its exports had", async () => {
    const { testClass } = await stoppedClass();
    await testClass.restart();
    expect(pseudonymsIn(testClass)).toEqual(
      newPseudonyms(unnamed([...testClass.session.participants.keys()])),
    );
  });

  test("an exported one stays, though someone who would have had it comes earlier in the list", async () => {
    const { testClass, debrief } = await stoppedClass();
    await debriefDocument(debrief, makeDocument, "zip", "pseudonyms");
    const before = pseudonymsIn(testClass);
    const taken = new Set(before.values());
    let id = "rival";
    while (!taken.has(newPseudonyms(unnamed([id])).get(id)!)) id += "+";
    const sessionId = testClass.session.row.id;
    await db().participant.create({
      data: { id, sessionId, name: "Rival", nameKey: "rival", joinedAt: new Date(0) },
    });
    await testClass.restart();
    expect([...pseudonymsIn(testClass)].slice(1).sort()).toEqual([...before].sort());
    expect(new Set(pseudonymsIn(testClass).values()).size).toBe(6);
  });

  test("while they are on, no result has a name on the projector, the wall, the debrief or a picture", async () => {
    const { testClass, debrief } = await stoppedClass();
    const shown = async () => {
      const { names, ...projected } = projectorSource(testClass.session).screen().activity!
        .tables[0]!;
      expect(names).toEqual([1, 2, 3, 4, 5].map((number) => `Student ${number}`));
      const own = debrief.screen(testClass.table);
      const picture = (await debriefPicture(
        debrief,
        testClass.table,
        own.tables[0]!.charts[0]!.id,
        "svg",
      ))!;
      const wall = consoleSource(testClass.session).screen().activity;
      return [projected, wall, debrief.screen(null), own, `${picture.body}`].map((one) =>
        JSON.stringify(one),
      );
    };
    for (const text of await shown()) expect(text).toContain("Student 1");
    // A pseudonym is random, and a chart cuts a long one short.
    await testClass.session.updateParticipant(testClass.personAt(1), { pseudonym: "Bay Elk" });
    await setPseudonyms(testClass.session, true);
    for (const text of await shown()) {
      expect(text).not.toContain("Student");
      expect(text).toContain("Bay Elk");
    }

    const { id } = await testClass.join("Latecomer");
    expect(pseudonymOf(testClass.session, id)).toBe("Someone");
    await testClass.session.change(async () => {});
    const stored = await db().participant.findUniqueOrThrow({ where: { id } });
    expect(pseudonymOf(testClass.session, id)).toBe(stored.pseudonym);
  });

  test("someone who is erased while the reports are gathered has none, and gets no row", async () => {
    const { testClass, debrief } = await stoppedClass();
    const recipients = Recipient.allIn(db(), testClass.session, debrief.activity);
    const erased = recipients[1]!;
    const name = testClass.session.nameOf(erased.player.id);
    const report = erased.report.bind(erased);
    vi.spyOn(erased, "report").mockImplementationOnce(async () => {
      await erasePerson(testClass.session, erased.player.id);
      return report();
    });
    const files = await namedReports(recipients);
    expect(files).toHaveLength(4);
    expect(JSON.stringify(files)).not.toContain(name);
    expect(await db().personalReport.count({ where: { participantId: erased.player.id } })).toBe(0);
  });
});
