"use server";

export async function insert(name) {
  await globalThis.db.secret.createMany({ data: { name, value: "" } });
  return { ok: true };
}
