import { Command, InvalidArgumentError } from "commander";
import { projectPath } from "@/lib/db/project-path.js";

export interface StartOptions {
  port: number;
  host?: string;
  data: string;
  dev?: true;
}

export const startCommand = new Command("start")
  .description("serve the app")
  .option("--port <number>", "the port to listen on", parsePort, 3000)
  .option("--host <address>", "the address to listen on (default: all of this computer's)")
  .option(
    "--data <folder>",
    "where the data is kept, unless DATABASE_URL is set",
    projectPath("data"),
  )
  .option("--dev", "reload screens as their code changes")
  .action(async (options: StartOptions) => {
    // React and Next read these as they load, so they are set before the server's code is.
    Object.assign(process.env, {
      NODE_ENV: options.dev ? "development" : "production",
      NEXT_TELEMETRY_DISABLED: "1",
      // The instructor and the room use different addresses, so sign-in follows each request's own.
      AUTH_TRUST_HOST: "1",
    });
    const { serve } = await import("./serve");
    await serve(options);
  });

function parsePort(text: string): number {
  const port = Number(text);
  if (/^\d+$/.test(text) && port >= 1 && port <= 65535) return port;
  throw new InvalidArgumentError("A port is a number from 1 to 65535.");
}
