// The address that a session gives its room, and whether a phone has got through at it.

import { z } from "zod";
import type { Room } from "./room";

export interface Adapter {
  name: string;
  url: string;
  /** A VPN's or a virtual machine's, by its looks. */
  virtual: boolean;
}

/** This computer's networks as they are now. */
export interface Network {
  /** The address for the room, unless the instructor chooses another. */
  automatic: string;
  adapters: Adapter[];
  /** Every IP address that this computer has. */
  own: string[];
}

export interface Reach extends Omit<Network, "own"> {
  url: string;
  adapter: string | null;
  publicUrl: string | null;
  /** When a phone last got through at `url`. */
  reachedAt: number | null;
}

export function reachOf({ session }: Room, { automatic, adapters }: Network): Reach {
  const { adapter, publicUrl, reachedHost, reachedAt } = session;
  const url = publicUrl ?? adapters.find(({ name }) => name === adapter)?.url ?? automatic;
  const reached = reachedHost === new URL(url).host ? reachedAt : null;
  return { url, automatic, adapters, adapter, publicUrl, reachedAt: reached?.getTime() ?? null };
}

const NO_PATH = "Give an address with no path, such as https://class.example.edu.";

export const addressSchema = z.object({
  /** By name, since an adapter's address changes with the network. */
  adapter: z
    .string()
    .max(200)
    .regex(/^\P{Cc}*$/u)
    .nullable(),
  publicUrl: z
    .url({ protocol: /^https?$/, error: NO_PATH })
    .max(200, "An address can have 200 characters at most.")
    .transform((text) => new URL(text))
    .refine(({ href, origin }) => href === `${origin}/`, NO_PATH)
    .transform(({ origin }) => origin)
    .nullable(),
});

export interface Visit {
  /** The host that it asked for. */
  host: string;
  from: string;
  isPhone: boolean;
}

export type Verdict = "proof" | "own-computer" | "not-a-phone";

/** Through a tunnel or to a server, the instructor's laptop comes from outside too. So it takes a phone. */
export async function noteVisit(room: Room, { own }: Network, visit: Visit): Promise<Verdict> {
  const from = visit.from.replace(/^::ffff:/, "");
  if (own.includes(from) || /^(127\.|::1$)/.test(from)) return "own-computer";
  if (!visit.isPhone) return "not-a-phone";
  await room.update({ reachedHost: visit.host.slice(0, 200).toLowerCase(), reachedAt: new Date() });
  return "proof";
}
