import { useState } from "react";

/** Like `useMemo`, for inputs that are new objects with each frame though their content is the same. */
export function useWorkedOut<Value>(inputs: unknown, work: () => Value): Value {
  const key = JSON.stringify(inputs);
  const [kept, keep] = useState(() => ({ key, value: work() }));
  if (kept.key === key) return kept.value;
  const value = work();
  keep({ key, value });
  return value;
}
