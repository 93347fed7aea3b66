// Writes pairs of rows until it is killed, and prints each pair's name once it is acknowledged.

import { writeSync } from "node:fs";
import { openDatabase } from "@/lib/db/open";

const [dataDir, round] = process.argv.slice(2) as [string, string];
const { db } = await openDatabase({ dataDir });

for (const writer of ["a", "b", "c"]) void write(writer);

async function write(writer: string) {
  for (let count = 0; ; count++) {
    const pair = `${round}-${writer}-${count}`;
    await db.$transaction(async (tx) => {
      await tx.secret.create({ data: { name: `${pair}/first`, value: pair } });
      await tx.secret.create({ data: { name: `${pair}/second`, value: pair } });
    });
    writeSync(1, `${pair}\n`);
  }
}
