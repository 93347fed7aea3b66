// Writes pairs of rows until it is killed, and prints each pair's name once it is acknowledged.

import { writeSync } from "node:fs";
import { openDatabase } from "@/lib/db/open";

const [dataDir, round, writers] = process.argv.slice(2) as [string, string, string];
const { db } = await openDatabase({ dataDir });

for (let writer = 0; writer < Number(writers); writer++) void write(writer);

async function write(writer: number) {
  for (let count = 0; ; count++) {
    const pair = `${round}-${writer}-${count}`;
    await db.$transaction(async (tx) => {
      await tx.secret.create({ data: { name: `${pair}/first`, value: pair } });
      await tx.secret.create({ data: { name: `${pair}/second`, value: pair } });
    });
    writeSync(1, `${pair}\n`);
  }
}
