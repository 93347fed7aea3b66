import { Command, InvalidArgumentError } from "commander";
import { readSignOn } from "@/lib/auth/sign-on-settings";
import { addressesFor } from "@/lib/server/addresses";
import { dataOption } from "./data/data-folder";
import { Failure } from "@/lib/failure.js";
import { listen } from "@/lib/server/listen";
import type { ServeOptions } from "@/lib/server/serve";
import { isCheckout, prepareAndHold } from "./prepare/prepare.js";
import { appBuild } from "./prepare/steps.js";

export const startCommand = new Command("start")
  .description("serve the app")
  .option("--port <number>", "the port to listen on", parsePort, 3000)
  .option("--host <address>", "the address to listen on (default: all of this computer's)")
  .option("--url <address>", "the address to give the room (default: found for you)", parseUrl)
  .addOption(dataOption())
  .option("--dev", "reload screens as their code changes")
  .action(async (options: ServeOptions) => {
    if (options.dev && !isCheckout)
      throw new Failure("--dev needs the source code. Run it in a clone of the repository.");
    const signOn = readSignOn(process.env);
    if (!signOn.ok) throw new Failure(signOn.reason);
    // React and Next read these as they load, so they are set before the server's code is.
    Object.assign(process.env, {
      NODE_ENV: options.dev ? "development" : "production",
      NEXT_TELEMETRY_DISABLED: "1",
      // The instructor and the room use different addresses, so sign-in follows each request's own.
      AUTH_TRUST_HOST: "1",
      // Where Next calls itself. It would guess localhost, and behind a proxy https.
      __NEXT_PRIVATE_ORIGIN: addressesFor(options.port, options.host, {}).instructor,
    });
    // The port comes first, so that a second start, the commonest mistake, stops before it changes anything.
    const listener = await listen(options.port, options.host);
    if (!options.dev) await prepareAndHold([appBuild]);
    const { serve } = await import("@/lib/server/serve");
    await serve(listener, options);
  });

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
