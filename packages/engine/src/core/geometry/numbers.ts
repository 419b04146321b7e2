/** `value`, held between `min` and `max`. If the two cross, `min` wins. */
export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** The number a fraction `t` of the way: exactly `from` at 0 and `to` at 1, and on past them. */
export function lerp(from: number, to: number, t: number): number {
  // The sum alone can miss `to` by a rounding error.
  return t === 1 ? to : from + (to - from) * t;
}

/** `value`, changed by at most `maxChange` toward `target` and never past it: for acceleration. */
export function approach(value: number, target: number, maxChange: number): number {
  return clamp(target, value - maxChange, value + maxChange);
}
