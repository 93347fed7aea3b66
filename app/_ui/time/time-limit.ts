/**
 * Aborts with `signal`, or with a TimeoutError after `ms`. Safari before 17.4 and Chrome before 116
 * have no `AbortSignal.any`.
 */
export function withTimeLimit(signal: AbortSignal, ms: number): AbortSignal {
  if (signal.aborted) return signal;
  const limited = new AbortController();
  signal.addEventListener("abort", () => limited.abort(signal.reason));
  setTimeout(() => limited.abort(new DOMException("The time is up.", "TimeoutError")), ms);
  return limited.signal;
}
