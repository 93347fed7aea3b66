import { send } from "@/app/_live/send";
import type { Result } from "@/lib/engine/result";

/** As `send`, for an action that answers with something. Null if it did not. */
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
