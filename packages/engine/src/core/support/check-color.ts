import { check } from './check.js';

/** Outside a browser, any text passes. */
export function checkColor(color: string, name: string): string {
  const valid = typeof color === 'string' && (globalThis.CSS?.supports?.('color', color) ?? true);
  check(valid, name, "a CSS color such as '#f80'", color);
  return color;
}
