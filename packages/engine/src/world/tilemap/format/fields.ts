import { check } from '../../../core/support/check.js';
import { MAX_MAGNITUDE } from './limits.js';

export type Values = Record<string, unknown>;

/**
 * One object of a Tiled file, read field by field with checks. Numbers and flags may be text, as
 * they are in TMX. A field without a fallback is required.
 */
export class Fields {
  readonly values: Values;
  /** The file that it is in, against which its paths resolve. */
  readonly url: string;

  constructor(values: unknown, url: string, name: string) {
    check(
      values && typeof values === 'object' && !Array.isArray(values),
      name,
      'an object',
      values,
    );
    this.values = values as Values;
    this.url = url;
  }

  has(key: string): boolean {
    return this.values[key] != null;
  }

  text(key: string, fallback = ''): string {
    const value = this.values[key] ?? fallback;
    check(typeof value !== 'object', `"${key}"`, 'text', value);
    return String(value);
  }

  flag(key: string, fallback = false): boolean {
    return /^(1|true)$/.test(this.text(key, String(fallback)));
  }

  number(key: string, fallback?: number, limit = MAX_MAGNITUDE): number {
    const value = this.values[key] ?? fallback;
    const number = typeof value === 'object' ? NaN : Number(value);
    check(Math.abs(number) <= limit, `"${key}"`, `a number within ±${limit}`, value);
    return number;
  }

  integer(key: string, fallback?: number, least = 0): number {
    const number = this.number(key, fallback);
    const expected = `a whole number, ${least} or more`;
    check(Number.isInteger(number) && number >= least, `"${key}"`, expected, number);
    return number;
  }

  /** One of `choices`; by default, the first. */
  choice<const T extends string>(key: string, choices: readonly T[]): T {
    const value = (this.text(key) || choices[0]) as T;
    check(choices.includes(value), `"${key}"`, `one of ${choices.join(', ')}`, value);
    return value;
  }

  /** Tiled's `#AARRGGBB` or `#RRGGBB`, as CSS. */
  color(key: string): string | undefined {
    const value = this.text(key);
    const match = /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(value);
    check(match || !value, `"${key}"`, 'a color such as #rrggbb or #aarrggbb', value);
    return match
      ? `#${match[2]}${match[1] ?? ''}`.toLowerCase().replace(/(#.{6})ff/, '$1')
      : undefined;
  }

  child(key: string): Fields {
    return new Fields(this.values[key] ?? {}, this.url, `"${key}"`);
  }

  list(key: string): Fields[] {
    const items = this.values[key] ?? [];
    check(Array.isArray(items), `"${key}"`, 'a list', items);
    return items.map((item) => new Fields(item, this.url, `each of "${key}"`));
  }
}

/** Runs `read`, and puts `place` in front of the message of any error. */
export async function within<T>(place: string, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (cause) {
    throw new Error(`${place}: ${(cause as Error).message}`, { cause });
  }
}

/** The red, green, blue and alpha of a color from `Fields.color`, each from 0 to 255. */
export function channels(color: string): number[] {
  return [1, 3, 5, 7].map((at) => parseInt(color.slice(at, at + 2) || 'ff', 16));
}
