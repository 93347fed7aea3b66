import { randomBytes, scrypt, timingSafeEqual, type ScryptOptions } from "node:crypto";
import { promisify } from "node:util";

/** OWASP's advice for scrypt: 128 MiB a guess. Each hash records its cost, so this can rise. */
const LOG_COST = 17;

const scryptKey = promisify<string, Buffer, number, ScryptOptions, Buffer>(scrypt);

function derive(password: string, salt: Buffer, logCost: number): Promise<Buffer> {
  const N = 2 ** logCost;
  return scryptKey(password.normalize("NFKC"), salt, 32, { N, r: 8, p: 1, maxmem: 2048 * N });
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const key = await derive(password, salt, LOG_COST);
  return ["scrypt", LOG_COST, salt.toString("base64"), key.toString("base64")].join("$");
}

/** With no hash it takes as long, so that the wait does not tell which accounts exist. */
export async function isPassword(password: string, hash: string | undefined): Promise<boolean> {
  const [, logCost = LOG_COST, salt = "", key] = hash?.split("$") ?? [];
  const derived = await derive(password, Buffer.from(salt, "base64"), Number(logCost));
  return key !== undefined && timingSafeEqual(derived, Buffer.from(key, "base64"));
}
