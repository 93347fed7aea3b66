"use client";

import { useEffect, useState } from "react";

/** State that outlasts a look at another step, and a reload. It cannot be rendered on the server. */
export function useDraft<Value>(key: string, first: () => Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => {
    const kept = sessionStorage.getItem(key);
    return kept === null ? first() : (JSON.parse(kept) as Value);
  });
  useEffect(() => sessionStorage.setItem(key, JSON.stringify(value)), [key, value]);
  return [value, setValue];
}
