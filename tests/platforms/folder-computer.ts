// An instructor's computer that has the double-click folder and nothing else: no Node, and no data.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { projectPath } from "@/lib/db/project-path.js";

const run = promisify(execFile);

/** A first start makes the database, which under Wine on a busy machine takes minutes. */
const START = { timeout: 300_000 };

export type SystemName = "linux" | "windows";
export type Window = ReturnType<Computer["run"]>;

export class Computer {
  private readonly root = fs.mkdtempSync(path.join(tmpdir(), "corner-office-computer-"));
  readonly home = path.join(this.root, "Zoë Müller");
  private readonly download = path.join(this.root, "download");
  private readonly windows: Window[] = [];
  private readonly env: Record<string, string>;
  readonly isWindows: boolean;
  megabytes = 0;

  constructor(private readonly system: SystemName) {
    this.isWindows = system === "windows";
    for (const folder of [this.home, path.join(this.root, "bin")]) fs.mkdirSync(folder);
    // The browser only notes what it was asked to open, and this Node fails whoever relies on it.
    const programs = { browser: 'echo "$1" >>"$OPENED"', node: "exit 1" };
    for (const [name, line] of Object.entries(programs))
      fs.writeFileSync(path.join(this.root, "bin", name), `#!/bin/sh\n${line}\n`, { mode: 0o755 });
    this.env = {
      PATH: `${this.root}/bin:${process.env.PATH}`,
      HOME: this.home,
      LANG: "C.UTF-8",
      BROWSER: "browser",
      // Wine names the Windows user, and so the data folder, after this.
      USER: "Zoë Müller",
      WINEPREFIX: path.join(this.root, "wine"),
      WINEDLLOVERRIDES: "mscoree,mshtml=",
      // Wine's PowerShell does nothing but print its arguments here.
      WINEDEBUG: "-all,fixme+powershell",
    };
  }

  async setUp() {
    const args = [projectPath("packaging/folder.js"), this.system, "--out", this.download];
    const { stdout } = await run(process.execPath, args);
    console.log(`${this.system}: ${stdout.split("\n")[1]}`);
    this.megabytes = Number(/(\d+) MB/.exec(stdout)![1]);
    if (!this.isWindows) return;
    await this.wine("winecfg", "-v", "win10");
    // Wine 8 refuses TCP keep-alive, so `fetch` fails, and Next uses that to call its own pages.
    const mend = path.join(this.root, "no-keep-alive.cjs");
    fs.writeFileSync(
      mend,
      "require('net').Socket.prototype.setKeepAlive = function () { return this }",
    );
    this.env.NODE_OPTIONS = `--require Z:${mend}`;
  }

  private async wine(program: string, ...args: string[]) {
    await once(
      spawn(program, args, { env: this.env as NodeJS.ProcessEnv, stdio: "ignore" }),
      "exit",
    );
  }

  /** Puts a copy of the folder in the user's home. */
  async unpack(name: string) {
    const [made] = fs.readdirSync(this.download);
    const folder = path.join(this.home, name);
    await fs.promises.cp(path.join(this.download, made!), folder, { recursive: true });
    return folder;
  }

  /** It is kept to the loopback address, and otherwise runs as a double click runs it. */
  doubleClick(folder: string) {
    const launcher = `Start Corner Office.${this.isWindows ? "cmd" : "sh"}`;
    return this.run(folder, launcher, ["--host", "127.0.0.1"]);
  }

  /** Gives what one of the folder's other commands printed. */
  async command(folder: string, ...args: string[]) {
    const window = this.run(folder, `program/corner-office${this.isWindows ? ".cmd" : ""}`, args);
    expect(await window.closed, window.text()).toBe(0);
    return window.text();
  }

  /** Runs a script from the home folder, with a file for its window: Wine cannot use a pipe. */
  run(folder: string, script: string, args: string[]) {
    const file = path.join(this.root, `window-${this.windows.length}`);
    const opened = `${file}.opened`;
    const output = fs.openSync(file, "a");
    fs.writeFileSync(opened, "");
    const target = path.join(folder, script);
    const [program, ...before] = this.isWindows
      ? ["wine", "cmd", "/c", "call", `Z:${target.replaceAll("/", "\\")}`]
      : [target];
    const child = spawn(program!, [...before, ...args], {
      cwd: this.home,
      env: { ...this.env, OPENED: opened } as Partial<NodeJS.ProcessEnv> as NodeJS.ProcessEnv,
      stdio: [script.startsWith("Start") ? "pipe" : "ignore", output, output],
      detached: true,
    });
    fs.closeSync(output);
    const closed = once(child, "exit").then(([code]) => code as number | null);
    const text = () => fs.readFileSync(file, "utf8");
    const address = () =>
      this.isWindows ? askedOfPowerShell(text()) : fs.readFileSync(opened, "utf8").trim();
    const signal = async (name: NodeJS.Signals, pids: number[]) => {
      for (const pid of pids) process.kill(pid, name);
      await expect.poll(() => nodesIn(child.pid!)).toEqual([]);
    };

    const window = {
      text,
      closed,
      isOpen: () => child.exitCode === null && child.signalCode === null,
      shows: (words: string) => expect.poll(text, START).toContain(words),
      /** The address that it gave the browser. */
      async opened() {
        await expect.poll(() => address() || text(), START).toMatch(/^http|has stopped/);
        expect(address(), text()).not.toBe("");
        return address();
      },
      pressEnter: () => void child.stdin!.write("\n"),
      crash: () => signal("SIGKILL", nodesIn(child.pid!)),
      /** Closes the window. Wine has none, so there it presses Ctrl+C. */
      stop: () =>
        this.isWindows ? signal("SIGINT", nodesIn(child.pid!)) : signal("SIGHUP", [-child.pid!]),
      destroy: () => window.isOpen() && process.kill(-child.pid!, "SIGKILL"),
    };
    this.windows.push(window);
    return window;
  }

  async remove() {
    for (const window of this.windows) window.destroy();
    // This ends only the programs of this computer's own WINEPREFIX.
    if (this.isWindows) await this.wine("wineserver", "--kill");
    fs.rmSync(this.root, { recursive: true, maxRetries: 10 });
  }
}

/** Wine cuts a long argument short, which may cost a set-up link its last few letters. */
function askedOfPowerShell(printed: string) {
  const encoded = /"-EncodedCommand" L"([\w+/=]+)"/.exec(printed)?.[1] ?? "";
  return /Start '([^']+)/.exec(Buffer.from(encoded, "base64").toString("utf16le"))?.[1] ?? "";
}

/** The app's processes in a process group. */
function nodesIn(group: number) {
  return fs
    .readdirSync("/proc")
    .map(Number)
    .filter((pid) => {
      try {
        const [, , itsGroup] = fs
          .readFileSync(`/proc/${pid}/stat`, "utf8")
          .split(") ")[1]!
          .split(" ");
        return (
          Number(itsGroup) === group && fs.readFileSync(`/proc/${pid}/cmdline`).includes("bin.js")
        );
      } catch {
        // It is not a process, or it has just ended.
        return false;
      }
    });
}
