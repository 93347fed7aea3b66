import { z } from "zod";
import type { LiveSession } from "../live-session";

export interface Adapter {
  name: string;
  url: string;
  /** Whether it looks like a VPN's or a virtual machine's adapter. */
  virtual: boolean;
}

/** This computer's networks as they are now. */
export interface Network {
  /** The address for the room, unless the instructor chooses another. */
  automatic: string;
  adapters: Adapter[];
}

export interface JoinAddress extends Network {
  url: string;
  adapter: string | null;
  publicUrl: string | null;
  /** When a phone last got through at `url`. */
  reachedAt: number | null;
}

export function addressFor(
  { adapter, publicUrl }: Pick<JoinAddress, "adapter" | "publicUrl">,
  { automatic, adapters }: Network,
): string {
  return publicUrl ?? adapters.find(({ name }) => name === adapter)?.url ?? automatic;
}

export function joinAddressOf({ row }: LiveSession, { automatic, adapters }: Network): JoinAddress {
  const { adapter, publicUrl, reachedHost, reachedAt } = row;
  const url = addressFor(row, { automatic, adapters });
  const reached = reachedHost === new URL(url).host ? reachedAt : null;
  return { url, automatic, adapters, adapter, publicUrl, reachedAt: reached?.getTime() ?? null };
}

const WHOLE = "Give a whole address, such as https://class.example.edu.";
const NO_PATH = "Give an address with no path, such as https://class.example.edu.";

export const addressSchema = z.object({
  /** By name, since an adapter's address changes with the network. */
  adapter: z
    .string()
    .max(200)
    .regex(/^\P{Cc}*$/u)
    .nullable(),
  publicUrl: z
    .url({ protocol: /^https?$/, error: WHOLE })
    .max(200, "An address can have 200 characters at most.")
    .transform((text) => new URL(text))
    .refine(({ href, origin }) => href === `${origin}/`, NO_PATH)
    .transform(({ origin }) => origin)
    .nullable(),
});

/** While a class is arriving, a phone's visit is recorded only this often. */
const FRESH_MS = 60_000;

/**
 * Call it when a phone opens the join page. A laptop proves nothing: it may be the instructor's
 * own, which through a tunnel or to a server comes from outside too.
 */
export async function notePhone(
  session: LiveSession,
  network: Network,
  askedHost: string,
): Promise<void> {
  const { host } = new URL(joinAddressOf(session, network).url);
  const isNews = (): boolean =>
    Date.now() - (joinAddressOf(session, network).reachedAt ?? 0) >= FRESH_MS;
  if (askedHost.toLowerCase() !== host || !isNews()) return;
  await session.change(async (writer) => {
    // No student's screen shows it.
    if (isNews()) await writer.update({ reachedHost: host, reachedAt: new Date() }, []);
  });
}
