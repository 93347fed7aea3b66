import { send } from "@/app/_live/send";
import type { Result } from "@/lib/engine/result";

/** Like `send`, but for an action that returns a value. It gives null if the action failed. */
export async function fetchValue<Value>(
  action: () => Promise<Result<Value>>,
): Promise<Value | null> {
  let value: Value | null = null;
  await send(async () => {
    const result = await action();
    if (result.ok) value = result.value;
    return result;
  });
  return value;
}
