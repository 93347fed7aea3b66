import { BlockList, isIP } from "node:net";
import type { LiveSession } from "../live-session";
import { joinAddressOf, type Network } from "./join-address";

const LOCAL_NAME = /^[^.]+$|\.(localhost|local|lan|home|home\.arpa|internal)$/;

const LOCAL_RANGES = new BlockList();
for (const [start, bits] of [
  ["10.0.0.0", 8],
  ["100.64.0.0", 10],
  ["127.0.0.0", 8],
  ["169.254.0.0", 16],
  ["172.16.0.0", 12],
  ["192.168.0.0", 16],
] as const)
  LOCAL_RANGES.addSubnet(start, bits);
LOCAL_RANGES.addAddress("::1", "ipv6");
LOCAL_RANGES.addSubnet("fc00::", 7, "ipv6");
LOCAL_RANGES.addSubnet("fe80::", 10, "ipv6");

/**
 * Judged by the address alone, since the app sends nothing out. An adapter's own address never
 * counts, even a public one: campuses lend those to laptops for the day.
 */
export function isReachableFromHome(url: string, { adapters }: Pick<Network, "adapters">): boolean {
  if (adapters.some((adapter) => adapter.url === url)) return false;
  const host = new URL(url).hostname.replace(/^\[|\]$|\.$/g, "");
  const version = isIP(host);
  if (version === 0) return !LOCAL_NAME.test(host);
  return !LOCAL_RANGES.check(host, version === 6 ? "ipv6" : "ipv4");
}

export function isSessionReachableFromHome(session: LiveSession, network: Network): boolean {
  return isReachableFromHome(joinAddressOf(session, network).url, network);
}
