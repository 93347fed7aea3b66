import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect } from "@playwright/test";
import { projectPath } from "@/lib/db/project-path.js";
import { freePort } from "../../support/free-port";

export function findNginx() {
  return [...(process.env.PATH ?? "").split(path.delimiter), "/usr/sbin"]
    .map((folder) => path.join(folder, "nginx"))
    .find((program) => existsSync(program));
}

/** The `server` block that docs/host/hosting.md gives. */
export function documentedServer() {
  return /```nginx\n([^`]+)```/.exec(
    readFileSync(projectPath("docs/host/hosting.md"), "utf8"),
  )![1]!;
}

/** Deals each request to the next of these ports in turn, with the settings that docs/host/hosting.md gives. */
export function startNginx(program: string, ports: number[]) {
  const [location] = /location \/ \{[^}]+\}/.exec(documentedServer())!;
  return runNginx(
    program,
    (port) => `
      upstream corner_office { ${ports.map((each) => `server 127.0.0.1:${each} max_fails=0;`).join(" ")} }
      server { listen 127.0.0.1:${port}; ${location.replace("127.0.0.1:3000", "corner_office")} }`,
  );
}

export async function runNginx(program: string, serverOn: (port: number) => string) {
  const folder = mkdtempSync(path.join(tmpdir(), "corner-office-nginx-"));
  chmodSync(folder, 0o755);
  const port = await freePort();
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  writeFileSync(
    path.join(folder, "nginx.conf"),
    `daemon off; pid nginx.pid; error_log error.log;
    events { worker_connections 4096; }
    http {
      access_log off;
      ${scratch.map((name) => `${name}_temp_path ${name};`).join(" ")}
      ${serverOn(port)}
    }`,
  );
  const server = spawn(program, ["-p", folder, "-e", "error.log", "-c", "nginx.conf"]);
  const exited = once(server, "exit");
  await expect(() => fetch(`http://127.0.0.1:${port}/api/health`)).toPass({ timeout: 30_000 });
  return {
    port,
    async stop() {
      server.kill();
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
