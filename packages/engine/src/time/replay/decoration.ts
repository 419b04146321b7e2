/** How many calls of `asDecoration` are under way. It is 0 again when they have returned. */
let depth = 0;

/**
 * Calls `run`, in which `Math.random`, clocks and unportable `Math` functions are not reported, and
 * returns its result. Use it for what only changes the picture, such as a `Decorative` entity.
 */
export function asDecoration<T>(run: () => T): T {
  depth++;
  try {
    return run();
  } finally {
    depth--;
  }
}

export function isDecorating(): boolean {
  return depth > 0;
}
