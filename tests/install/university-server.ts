// The unit's command and the proxy's settings, read from docs/host/hosting.md. Only addresses are changed.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { projectPath } from "@/lib/db/project-path.js";
import { nginxProgram } from "../faults/support/fixtures";
import { documentedServer, runNginx } from "../faults/support/nginx";
import { CLASSROOM_HOST } from "../support/browser.js";
import { freePort } from "../support/free-port";
import type { Installation } from "./installation";

const SELF_SIGN = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${CLASSROOM_HOST} -keyout key.pem -out certificate.pem`;

export async function hostAsDocumented(installation: Installation, DATABASE_URL: string) {
  const { home, folder } = installation;
  execFileSync("openssl", SELF_SIGN.split(" "), { cwd: home, stdio: "pipe" });

  const appPort = String(await freePort());
  const nginx = await runNginx(nginxProgram!, (port) =>
    documentedServer()
      .replace(":3000", `:${appPort}`)
      .replace("listen 443", `listen 127.0.0.1:${port}`)
      .replace(/(?<=ssl_certificate ).*;/, `"${path.join(home, "certificate.pem")}";`)
      .replace(/(?<=ssl_certificate_key ).*;/, `"${path.join(home, "key.pem")}";`),
  );
  const url = `https://${CLASSROOM_HOST}:${nginx.port}`;

  const manual = readFileSync(projectPath("docs/host/hosting.md"), "utf8");
  const ours: Record<string, string> = { "3000": appPort, "https://class.example.edu": url };
  const command = /^ExecStart=(.+)/m
    .exec(manual)![1]!
    .split(" ")
    .map((word) => ours[word] ?? word.replace("/opt/corner-office", folder));
  const app = await installation.serve(command, { DATABASE_URL }).catch(async (error) => {
    await nginx.stop();
    throw error;
  });
  return { url, app, stop: () => Promise.all([app.stop(), nginx.stop()]) };
}
