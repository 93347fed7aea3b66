import { expect, test } from "vitest";
import { answerCheck, setCheck } from "@/lib/sessions/launch/ready-check";
import { answerConsent } from "@/lib/sessions/privacy/consent";
import { describeOnDatabase } from "../support/database/databases";
import { TestClass } from "../tables/test-class";

describeOnDatabase("a change to a session", (db) => {
  test("that a whole class makes at once is told only to the one who made it", async () => {
    const game = await TestClass.open(db(), { people: 3 });
    const { session } = game;
    await setCheck(session, { about: "ready", open: true });
    const ids = [...session.participants.keys()];
    const told: string[] = [];
    for (const id of ids) session.watch(id, () => told.push(id));

    await game.join("Latecomer");
    await answerCheck(session, ids[0]!, { about: "ready" });
    await answerConsent(session, ids[1]!, { terms: "A study.", agrees: false });
    expect(told).toEqual(ids.slice(0, 2));
  });

  test("that fails leaves nothing behind, and the next one has its turn", async () => {
    const { session } = await TestClass.open(db());
    const where = { id: session.row.id };
    const failing = session.change((writer) =>
      writer.commit(async (tx) => {
        await tx.session.update({ where, data: { title: "Half done" } });
        throw new Error("Cut short");
      }),
    );
    await Promise.all([
      expect(failing).rejects.toThrow("Cut short"),
      session.update({ locked: true }),
    ]);
    expect(session.row).toMatchObject({ title: "Test", locked: true });
  });
});
