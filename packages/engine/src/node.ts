// The entry point in Node: the same engine, with entities that print well. Their numbers are behind
// accessors, which `console.log` would pass over for a page of internals.

import { Entity } from './core/index.js';

export * from './index.js';

Object.defineProperty(Entity.prototype, Symbol.for('nodejs.util.inspect.custom'), {
  configurable: true,
  writable: true,
  value(this: Entity, depth: number, options: object, inspect: Inspect): string {
    const { name, x, y, width, height, children } = this;
    const shown = { name, x, y, width, height, ...(children.length && { children }) };
    return `${this.constructor.name} ${inspect(shown, { ...options, depth })}`;
  },
});

type Inspect = (value: unknown, options: object) => string;
