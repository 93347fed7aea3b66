// A thread that makes one document and ends. It is bundled with the command line.

import { parentPort, workerData } from "node:worker_threads";
import { makeDocument } from "./document";
import type { Product } from "./formats";
import type { Material, TableMaterial } from "./material";

export interface Order {
  format: Product;
  /** Its tables follow as messages, and then null. */
  material: Material;
}

const { format, material } = workerData as Order;

parentPort?.on("message", async (table: TableMaterial | null) => {
  if (table) material.tables.push(table);
  else parentPort?.postMessage(await makeDocument(format, material));
});
