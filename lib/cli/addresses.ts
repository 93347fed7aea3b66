import { isIPv6 } from "node:net";
import type { NetworkInterfaceInfo } from "node:os";

export interface Addresses {
  instructor: string;
  /** Null when this computer is on no network. */
  room: string | null;
}

type Interfaces = NodeJS.Dict<
  Pick<NetworkInterfaceInfo, "address" | "family" | "internal" | "mac">[]
>;

const EVERY_INTERFACE = ["0.0.0.0", "::"];

/** VPNs, virtual machines and containers, as macOS, Linux and Windows name them. */
const VIRTUAL_NAME =
  /^(utun|tun|tap|ppp|ipsec|wg|zt|awdl|llw|bridge|br-|veth|virbr|vbox|vmnet|vnic|lx[cd]|cni|podman|cscotun|gpd)|docker|vpn|virtual|vmware|tailscale|zerotier|wireguard|nordlynx|bluetooth/i;

/** Windows calls many such adapters "Ethernet 2". Their makers' hardware addresses give them away. */
const VIRTUAL_MAC = /^(00:00:00|0a:00:27|00:50:56:c0|00:05:9a|02:50:41|00:09:0f|00:ff)/i;

const PHYSICAL_NAME = /^(wi-?fi|wl|en|eth)/i;
const SELF_ASSIGNED = /^169\.254\./;

export function addressesFor(
  port: number,
  host: string | undefined,
  interfaces: Interfaces,
): Addresses {
  const url = (name: string): string => `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
  // A server on one address does not answer at localhost.
  if (host && !EVERY_INTERFACE.includes(host)) return { instructor: url(host), room: url(host) };
  const lan = lanAddress(interfaces);
  return { instructor: url("localhost"), room: lan ? url(lan) : null };
}

/** Private ranges get no preference: many campuses hand out public addresses, and VPNs private ones. */
function lanAddress(interfaces: Interfaces): string | undefined {
  const candidates = Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((address) => ({ name, ...address })))
    .filter(
      ({ family, internal, address }) =>
        family === "IPv4" && !internal && !SELF_ASSIGNED.test(address),
    )
    .filter(({ name, mac }) => !VIRTUAL_NAME.test(name) && !VIRTUAL_MAC.test(mac));
  return (candidates.find(({ name }) => PHYSICAL_NAME.test(name)) ?? candidates[0])?.address;
}
