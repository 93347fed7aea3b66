import getPort, { portNumbers } from "get-port";

export const USUAL_PORT = 3000;

/** The page for IT departments names these. */
const PORTS = [...portNumbers(USUAL_PORT, USUAL_PORT + 9)];

/**
 * The port of the last start comes first, since students' open pages and printed links lead there.
 * Just listening would not find a busy one: Windows and macOS let an app take a port on every
 * address while another program keeps it on localhost.
 */
export function freePort(host: string | undefined, last: number | undefined): Promise<number> {
  return getPort({ host, port: [...PORTS.filter((port) => port === last), ...PORTS] });
}
