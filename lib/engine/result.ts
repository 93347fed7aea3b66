/** A refusal, with a sentence that can be shown to the person who asked. It names no secret. */
export interface Refusal {
  ok: false;
  reason: string;
}

export type Result<Value = null> = { ok: true; value: Value } | Refusal;

export const DONE: Result = { ok: true, value: null };

export function accept<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

export function refuse(reason: string): Refusal {
  return { ok: false, reason };
}
