// How the tools write times, values and entities.

import { Entity } from '../../core/index.js';
import { rootLabel } from '../../time/replay/seams.js';

/** Such as '0:42'. */
export function formatTime(seconds: number): string {
  // Sixty sixtieths fall just short of 1.
  const whole = Math.floor(seconds + 1e-6);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

export function formatNumber(value: number): string {
  return String(Number.isInteger(value) ? value : +value.toPrecision(6));
}

/** Its name, or else its class. */
export function labelOf(entity: Entity): string {
  if (entity.name) return String(entity.name);
  return entity.engine && !entity.parent ? rootLabel(entity.engine, entity) : classOf(entity);
}

export function classOf(value: object): string {
  // Bundlers put an underscore before a class that names itself.
  return value.constructor?.name.replace(/^_|\$\d+$/, '') || 'Object';
}

/** Its name, or else its class under its nearest named ancestor, as in 'hero/Sprite'. */
export function describeEntity(entity: Entity): string {
  let named: Entity | null = entity;
  while (named && !named.name) named = named.parent;
  return named && named !== entity ? `${named.name}/${labelOf(entity)}` : labelOf(entity);
}

/** A few words for any value. */
export function summarize(value: unknown): string {
  if (typeof value === 'number') return formatNumber(value);
  if (value instanceof Entity) return labelOf(value);
  if (Array.isArray(value)) return `Array(${value.length})`;
  if (value instanceof Map || value instanceof Set) return `${classOf(value)}(${value.size})`;
  return value && typeof value === 'object' ? classOf(value) : String(value);
}

/** With each cause down to the first, unless it tells of that already. One of them names the file. */
export function messageOf(error: unknown): string {
  const messages = causesOf(error).map((one) =>
    one instanceof Error ? one.message : summarize(one),
  );
  return messages.reduceRight((told, cause) =>
    told.includes(messages[0]!) || told.includes(cause) ? told : `${told}\nCause: ${cause}`,
  );
}

/** The message and the stack of each cause. Only V8's stacks begin with the message by themselves. */
export function traceOf(error: unknown): string {
  const traces = causesOf(error).map((one) => {
    if (!(one instanceof Error)) return summarize(one);
    const { message, stack = '' } = one;
    return message && stack.includes(message) ? stack : `${one}\n${stack}`;
  });
  return traces.join('\n');
}

/** From the first cause to the error itself. */
function causesOf(error: unknown): unknown[] {
  const chain = [error];
  for (let at = error; at instanceof Error; chain.unshift(at)) {
    at = at instanceof AggregateError ? at.errors[0] : at.cause;
    if (!(at instanceof Error) || chain.includes(at)) break;
  }
  return chain;
}
