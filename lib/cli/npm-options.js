import { Failure } from "../failure.js";

const EXAMPLES = { port: "8080", host: "127.0.0.1", url: "ADDRESS", data: "FOLDER" };

/**
 * npm keeps the options in `npm start --port 8080` for itself, and passes them on only as variables.
 * Starting without them could open the wrong data folder.
 */
export function refuseOptionsKeptByNpm() {
  const script = process.env.npm_lifecycle_event;
  if (script !== "start" && script !== "dev") return;
  for (const [name, example] of Object.entries(EXAMPLES)) {
    if (!process.env[`npm_config_${name}`] || process.argv.includes(`--${name}`)) continue;
    const command = script === "start" ? "npm start" : "npm run dev";
    throw new Failure(
      `npm kept --${name} for itself. Put -- before the options: ${command} -- --${name} ${example} (in PowerShell, begin with npm.cmd).`,
    );
  }
}
