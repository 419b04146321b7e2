/**
 * Calls `finish` for every item even if some throw, and then throws the first error. Other errors
 * go to the console. Every teardown uses it, so that a game's mistake leaves nothing half ended.
 */
export function finishAll<T>(items: Iterable<T>, finish: (item: T) => unknown): void {
  const errors: unknown[] = [];
  for (const item of items) {
    try {
      finish(item);
    } catch (error) {
      if (error !== (errors[0] ??= error)) console.error(error);
    }
  }
  if (errors.length) throw errors[0];
}

/** As `finishAll`, for a row of different things to do. */
export function runAll(...parts: (() => unknown)[]): void {
  finishAll(parts, (part) => part());
}
