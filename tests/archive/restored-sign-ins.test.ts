import { expect, test } from "vitest";
import { makeBackup } from "@/lib/archive/backup";
import { askToPair, confirmPairing, pairedSession, waitingNumber } from "@/lib/auth/pairing";
import { hashOf } from "@/lib/auth/secrets";
import { instructorOfSignIn, startSignIn } from "@/lib/auth/sign-ins";
import { restoreFixture, valueOf } from "../fixtures/stored";
import { describeOnEachDatabase } from "../support/database/databases";
import { restoreBytes } from "./files";

describeOnEachDatabase("a restored backup", (db) => {
  test("revives no sign-in and no paired device", async () => {
    await restoreFixture(db());
    const session = await db().session.findFirstOrThrow();
    const owner = await db().instructor.findUniqueOrThrow({ where: { id: session.instructorId } });
    const signIn = hashOf(await startSignIn(db(), owner));
    await askToPair(db(), { token: "phone", address: "127.0.0.1", device: "A phone" });
    await confirmPairing(db(), signIn, session, (await waitingNumber(db(), "phone"))!);
    const admitted = async () => [
      await instructorOfSignIn(db(), signIn),
      await pairedSession(db(), "phone"),
    ];
    expect(await admitted()).toEqual([owner.id, session.id]);

    valueOf(await restoreBytes(db(), valueOf(await makeBackup(db()))));
    expect(await admitted()).toEqual([null, null]);
  });
});
