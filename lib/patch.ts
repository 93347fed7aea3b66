// The difference between two JSON values. A JSON Patch would spell out the whole path of each
// change, at four times the bytes, and its libraries copy the whole value to apply one.

/**
 * What has changed in an object or array, by key. A change is a new plain value, `[value]` for a
 * new object or array, `[]` for a key that has gone, or the patch for what is under that key. An
 * array that got shorter has a new `length`.
 */
export interface Patch {
  [key: string]: Change;
}

type Change = string | number | boolean | null | [] | [object] | Patch;

type Fields = Record<string, unknown>;

const hasFields = (value: unknown): value is Fields => typeof value === "object" && value !== null;

const own = (fields: Fields, key: string): unknown =>
  Object.hasOwn(fields, key) ? fields[key] : undefined;

/** Undefined if nothing differs. It does not look inside a part that both share. */
export function patchBetween(before: object, after: object): Patch | undefined {
  let patch: Patch | undefined;
  if (Array.isArray(before) && Array.isArray(after)) {
    if (after.length < before.length) patch = { length: after.length };
    for (let index = 0; index < after.length; index++) {
      // JSON has no undefined, and writes null for it in an array.
      const was: unknown = index < before.length ? (before[index] ?? null) : undefined;
      const change = changeBetween(was, after[index] ?? null);
      if (change !== undefined) (patch ??= {})[index] = change;
    }
    return patch;
  }
  const [was, is] = [before as Fields, after as Fields];
  for (const key in is) {
    const change = is[key] === was[key] ? undefined : changeBetween(own(was, key), is[key]);
    if (change !== undefined) (patch ??= {})[key] = change;
  }
  for (const key in was)
    if (was[key] !== undefined && !Object.hasOwn(is, key)) (patch ??= {})[key] = [];
  return patch;
}

function changeBetween(before: unknown, after: unknown): Change | undefined {
  if (Object.is(before, after)) return undefined;
  if (!hasFields(after)) return after === undefined ? [] : (after as Change);
  const isSameKind = hasFields(before) && Array.isArray(before) === Array.isArray(after);
  return isSameKind ? patchBetween(before, after) : [after];
}

/** The result shares every unchanged part with `value`, so a page need not draw those again. */
export function patched<Value extends object>(value: Value, patch: Patch = {}): Value {
  const changes = Object.entries(patch);
  if (changes.length === 0) return value;
  const copy = (Array.isArray(value) ? [...(value as unknown[])] : { ...value }) as Fields;
  for (const [key, change] of changes) {
    if (!hasFields(change)) copy[key] = change;
    else if (!Array.isArray(change)) copy[key] = patched(copy[key] as object, change);
    else if (change.length > 0) copy[key] = change[0];
    else Reflect.deleteProperty(copy, key);
  }
  return copy as Value;
}
