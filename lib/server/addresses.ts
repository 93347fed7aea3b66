import { isIPv6 } from "node:net";
import type { NetworkInterfaceInfo } from "node:os";
import type { Adapter, Network } from "@/lib/sessions/joining/join-address";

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

const urlOf = (name: string, port: number): string =>
  `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;

const isOneAddress = (host: string | undefined): host is string =>
  host !== undefined && !EVERY_INTERFACE.includes(host);

export function addressesFor(
  port: number,
  host: string | undefined,
  interfaces: Interfaces,
): Addresses {
  // A server on one address does not answer at localhost.
  if (isOneAddress(host)) return { instructor: urlOf(host, port), room: urlOf(host, port) };
  // Private ranges get no preference: many campuses hand out public addresses, and VPNs private ones.
  const real = adaptersOf(port, interfaces).filter(({ virtual }) => !virtual);
  const lan = real.find(({ name }) => PHYSICAL_NAME.test(name)) ?? real[0];
  return { instructor: urlOf("localhost", port), room: lan?.url ?? null };
}

export function networkFor(
  { port, host, url }: { port: number; host?: string; url?: string },
  interfaces: Interfaces,
): Network {
  const { instructor, room } = addressesFor(port, host, interfaces);
  return {
    automatic: url ?? room ?? instructor,
    adapters: isOneAddress(host) ? [] : adaptersOf(port, interfaces),
  };
}

function adaptersOf(port: number, interfaces: Interfaces): Adapter[] {
  return Object.entries(interfaces).flatMap(([name, addresses = []]) => {
    const usable = addresses.find(
      ({ family, internal, address }) =>
        family === "IPv4" && !internal && !SELF_ASSIGNED.test(address),
    );
    if (!usable) return [];
    const virtual = VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(usable.mac);
    return { name, url: urlOf(usable.address, port), virtual };
  });
}
