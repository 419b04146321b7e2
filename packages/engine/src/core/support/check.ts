// Checks for the public boundary. Every message names the value, what was expected and what came.

/** A short description of any value, for an error message. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return `an array of ${value.length}`;
  const { localName, constructor } = value as Partial<Element>;
  return localName ? `a <${localName}> element` : `an object (${constructor?.name ?? 'Object'})`;
}

/** Throws "`name` must be `expected`, but got `value`" unless `valid`. */
export function check(
  valid: unknown,
  name: string,
  expected: string,
  value: unknown,
): asserts valid {
  if (!valid) throw new Error(`${name} must be ${expected}, but got ${describe(value)}.`);
}

export function checkFinite(value: number, name: string): number {
  check(Number.isFinite(value), name, 'a finite number', value);
  return value;
}

export function checkPositive(value: number, name: string): number {
  check(Number.isFinite(value) && value > 0, name, 'a finite number above 0', value);
  return value;
}

export function checkNotNegative(value: number, name: string): number {
  check(Number.isFinite(value) && value >= 0, name, 'a finite number, 0 or more', value);
  return value;
}

export function checkCallback(callback: unknown, name: string): void {
  check(typeof callback === 'function', name, 'a function', callback);
}
