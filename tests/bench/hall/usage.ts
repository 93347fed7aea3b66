// What a process has used, as Linux counts it.

import { readFileSync } from "node:fs";

const TICK_MS = 10;

const proc = (pid: number, file: string) => readFileSync(`/proc/${pid}/${file}`, "utf8");

/** With its threads and its children, living or not. */
export function cpuMs(pid: number): number {
  const times = proc(pid, "stat").split(") ")[1]!.split(" ").slice(11, 15);
  const children = proc(pid, `task/${pid}/children`).match(/\d+/g) ?? [];
  return [
    ...times.map((ticks) => TICK_MS * Number(ticks)),
    ...children.map((child) => cpuMs(Number(child))),
  ].reduce((sum, ms) => sum + ms);
}

export function residentMb(pid: number) {
  const status = proc(pid, "status");
  const mb = (field: string) =>
    (Number(RegExp(`${field}:\\s+(\\d+)`).exec(status)![1]) * 1024) / 1e6;
  return { now: mb("VmRSS"), peak: mb("VmHWM") };
}
