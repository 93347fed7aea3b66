import { Command, InvalidArgumentError } from "commander";
import { readSignOn } from "@/lib/auth/sign-on-settings";
import { addressesFor } from "@/lib/server/addresses";
import { dataOption } from "./data/data-folder";
import { Failure } from "@/lib/failure.js";
import { listen } from "@/lib/server/listen";
import type { ServeOptions } from "@/lib/server/serve";
import { isAtTheScreen, openBrowser } from "./browser";
import { freePort, USUAL_PORT } from "./free-port";
import { isCheckout, prepareAndHold } from "./prepare/prepare.js";
import { appBuild } from "./prepare/steps.js";
import { announce, entranceOf, findRunningApp, lastNote, takeTurnToStart } from "./running-app";
import type { RunningApp } from "./running-app";

export const startCommand = new Command("start")
  .description("serve the app")
  .option("--port <number>", "the port to listen on", parsePort, USUAL_PORT)
  .option("--host <address>", "the address to listen on (default: all of this computer's)")
  .option("--url <address>", "the address to give the room (default: found for you)", parseUrl)
  .addOption(dataOption())
  .option("--open", "open the app in the browser (default: at this computer's own terminal)")
  .option("--no-open", "leave the browser alone")
  .option("--dev", "reload screens as their code changes")
  .action(async ({ open, ...options }: ServeOptions & { open?: boolean }, command: Command) => {
    if (options.dev && !isCheckout)
      throw new Failure("--dev needs the source code. Run it in a clone of the repository.");
    const signOn = readSignOn(process.env);
    if (!signOn.ok) throw new Failure(signOn.reason);

    if (open ?? isAtTheScreen(process.env, process.platform, process.stdout.isTTY)) {
      // A proxy or a tunnel that stands behind --url expects the usual port.
      const anyPort = command.getOptionValueSource("port") === "default" && !options.url;
      await openBrowser(await findOrStart(options, anyPort));
    } else await start(options);
  });

/** Gives the address of the page to open. */
async function findOrStart(options: ServeOptions, anyPort: boolean): Promise<string> {
  const firstPage = ({ address, setupPath }: RunningApp): string =>
    address + (setupPath ?? "/sign-in");
  // Several apps may share a server, and such an app keeps no files.
  if (process.env.DATABASE_URL) return firstPage(await start(options));

  const turn = await takeTurnToStart(options.data);
  try {
    const running = await findRunningApp(options.data);
    if (running) {
      const entrance = await entranceOf(running);
      console.log(`Corner Office is already running, in another window. Opening ${entrance}`);
      return entrance;
    }
    const last = await lastNote(options.data);
    const port = anyPort ? await freePort(options.host, last?.port) : options.port;
    return firstPage(await start({ ...options, port }));
  } finally {
    turn.release();
  }
}

async function start(options: ServeOptions): Promise<RunningApp> {
  const { port, host } = options;
  const address = addressesFor(port, host, {}).instructor;
  // React and Next read these as they load, so they are set before the server's code is.
  Object.assign(process.env, {
    NODE_ENV: options.dev ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
    // The instructor and the room use different addresses, so sign-in follows each request's own.
    AUTH_TRUST_HOST: "1",
    // Where Next calls itself. It would guess localhost, and behind a proxy https.
    __NEXT_PRIVATE_ORIGIN: address,
  });
  // The port comes first, so that a start that cannot have it stops before it changes anything.
  const listener = await listen(port, host);
  if (!options.dev) await prepareAndHold([appBuild]);
  const { serve } = await import("@/lib/server/serve");
  const app = { port, address, ...(await serve(listener, options)) };
  if (!process.env.DATABASE_URL) await announce(options.data, app);
  return app;
}

function parseUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError("Give an address with no path, such as http://192.168.1.20:3000.");
}

function parsePort(text: string): number {
  const port = Number(text);
  if (/^\d+$/.test(text) && port >= 1 && port <= 65535) return port;
  throw new InvalidArgumentError("A port is a number from 1 to 65535.");
}
