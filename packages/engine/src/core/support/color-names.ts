// A browser could be asked, but it also knows system colors, and Node must give the same answers.

import NAMED from 'color-name';

/** Red, green and blue from 0 to 255, and alpha from 0 to 1. */
export type Rgba = [number, number, number, number];

/** Every color name of CSS, in lower case. */
export function colorNames(): string[] {
  return [...Object.keys(NAMED), 'transparent'];
}

/** The color that a name in lower case stands for, if any. */
export function namedColor(name: string): Rgba | undefined {
  if (name === 'transparent') return [0, 0, 0, 0];
  return Object.hasOwn(NAMED, name) ? [...NAMED[name as keyof typeof NAMED], 1] : undefined;
}
