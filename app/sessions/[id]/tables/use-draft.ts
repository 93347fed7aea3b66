"use client";

import { useEffect, useState } from "react";

/** State that outlasts a look at another step, and a reload. It cannot be rendered on the server. */
export function useDraft<Value>(
  storage: Storage,
  key: string,
  first: () => Value,
): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => {
    const kept = storage.getItem(key);
    return kept === null ? first() : (JSON.parse(kept) as Value);
  });
  useEffect(() => storage.setItem(key, JSON.stringify(value)), [storage, key, value]);
  return [value, setValue];
}
