// Corner Office as its users get it: installed by npm in an empty folder, far from the checkout.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { lstatSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { projectPath } from "@/lib/db/project-path.js";

const run = promisify(execFile);

/** With --no, npx runs what is installed, and never looks for that name in a registry. */
const NPX = ["--no", "--", "corner-office"];

export class Installation {
  private readonly root = realpathSync(mkdtempSync(path.join(tmpdir(), "corner-office-install-")));
  readonly folder = path.join(this.root, "Zoë’s classes");
  readonly home = path.join(this.root, "home");
  readonly package = path.join(this.folder, "node_modules/corner-office");
  private readonly stops: (() => Promise<void>)[] = [];

  constructor() {
    for (const each of [this.folder, this.home]) mkdirSync(each);
  }

  async fromTarball() {
    const pack = ["pack", "--json", "--pack-destination", this.root];
    const [{ filename }] = JSON.parse((await run("npm", pack, { cwd: projectPath() })).stdout);
    await this.install(path.join(this.root, filename));
  }

  /** It gets the last commit, without any changes since. */
  fromGit(...flags: string[]) {
    return this.install(`git+${pathToFileURL(projectPath())}`, ...flags);
  }

  private async install(...args: string[]) {
    // Without a prefix, npm would take any project in a folder above for the place to install.
    await run("npm", ["install", "--prefix", ".", "--prefer-offline", ...args], {
      cwd: this.folder,
    });
  }

  /** A user who has set nothing, and has no internet. */
  private asUser(env = {}) {
    const offline = { npm_config_offline: "true", npm_config_update_notifier: "false" };
    const all: Partial<NodeJS.ProcessEnv> = {
      PATH: process.env.PATH,
      HOME: this.home,
      ...offline,
      ...env,
    };
    // Next's types say that NODE_ENV is always set.
    return { cwd: this.folder, env: all as NodeJS.ProcessEnv };
  }

  /** Gives what a command printed, and throws if it fails. */
  async npx(...args: string[]) {
    return (await run("npx", [...NPX, ...args], this.asUser())).stdout;
  }

  start(...args: string[]) {
    return this.serve(["npx", ...NPX, "start", ...args]);
  }

  async serve([program, ...args]: string[], env = {}) {
    const child = spawn(program!, args, { ...this.asUser(env), detached: true });
    const printed = { stdout: "", stderr: "" };
    let running = true;
    const ended = once(child, "close").then(() => void (running = false));
    /** As Ctrl+C does, it signals npx and the app alike. */
    async function stop() {
      if (running) process.kill(-child.pid!, "SIGINT");
      await ended;
    }
    this.stops.push(stop);

    child.stderr.on("data", (text) => (printed.stderr += text));
    await new Promise<void>((resolve, reject) => {
      child.stdout.on("data", (text) => {
        if ((printed.stdout += text).includes("Corner Office is running")) resolve();
      });
      ended.then(() => reject(new Error(`The app did not start:\n${printed.stderr}`)), reject);
    });
    return { printed, setupPath: /\/setup\/\S+/.exec(printed.stdout)?.[0], stop };
  }

  /** All in node_modules that has been written or made since then. */
  changedSince(time: number) {
    const modules = path.join(this.folder, "node_modules");
    return ["", ...readdirSync(modules, { recursive: true, encoding: "utf8" })].filter(
      (file) => lstatSync(path.join(modules, file)).ctimeMs > time,
    );
  }

  async remove() {
    for (const stop of this.stops) await stop();
    rmSync(this.root, { recursive: true });
  }
}
