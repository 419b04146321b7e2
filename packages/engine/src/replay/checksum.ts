// Boils the state of a game down to one number, which is the same on every machine.

import { defineComponent, defineResource } from '../core/index.js';
import type { Component, Engine, Entity, HandlerOptions } from '../core/index.js';
import { placementOf } from '../core/seams.js';
import { check } from '../support/check.js';
import { Handlers } from '../support/handlers.js';

/** Keeps an entity and its children out of checksums: a frame-rate label, a hint for touch. */
export const Decorative: Component = /* @__PURE__ */ defineComponent('Decorative');

const AddedState = /* @__PURE__ */ defineResource('AddedState', () => new Handlers<Hash>());

/**
 * Adds what `read` returns, such as a score, to the checksums of recordings and replays. It may
 * hold JSON data, maps and sets. Returns a function that takes it out again.
 */
export function addToChecksum(
  engine: Engine,
  read: () => unknown,
  options?: Pick<HandlerOptions, 'signal'>,
): () => void {
  check(typeof read === 'function', 'The state to check', 'a function that returns it', read);
  const add = (hash: Hash): void => hash.text(JSON.stringify(read(), spellOut) ?? '');
  return engine.resource(AddedState).add(add, options);
}

export function checksumOf(engine: Engine): number {
  const { random, camera, world } = engine;
  const hash = new Hash();
  for (const value of [random.state, camera.x, camera.y, camera.zoom]) hash.number(value);
  for (const root of world.roots) addEntity(hash, root);
  engine.resource(AddedState).call(hash);
  return hash.value >>> 0;
}

function addEntity(hash: Hash, entity: Entity): void {
  if (entity.has(Decorative)) return;
  const { x, y, width, height, rotation, scaleX, scaleY, pivotX, pivotY, alpha, depth } =
    placementOf(entity);
  hash.text(String(entity.name));
  for (const value of [x, y, width, height, rotation, scaleX, scaleY, pivotX, pivotY, alpha, depth])
    hash.number(value);
  hash.word(entity.visible ? 1 : 0);
  if ('text' in entity && typeof entity.text === 'string') hash.text(entity.text);
  for (const child of entity.children) addEntity(hash, child);
  // Marks the end of the children, so that the tree's shape counts.
  hash.word(2);
}

/** Gives a form to what JSON would lose. */
function spellOut(_key: string, value: unknown): unknown {
  if (value instanceof Map || value instanceof Set) return [...value];
  const isLost = typeof value === 'bigint' || (typeof value === 'number' && !isFinite(value));
  return isLost ? String(value) : value;
}

/** Each word is mixed in reversibly, so a difference in any one word always shows. */
class Hash {
  value = 1;
  readonly #bits = new DataView(new ArrayBuffer(8));

  word(word: number): void {
    const mixed = Math.imul(this.value ^ word, 0x9e3779b1);
    this.value = mixed ^ (mixed >>> 15);
  }

  number(value: number): void {
    // The bits of NaN differ between machines, and -0 is 0 after a trip through JSON.
    this.#bits.setFloat64(0, Number.isNaN(value) ? Number.MIN_VALUE : value + 0);
    this.word(this.#bits.getInt32(0));
    this.word(this.#bits.getInt32(4));
  }

  text(text: string): void {
    this.word(text.length);
    for (let i = 0; i < text.length; i++) this.word(text.charCodeAt(i));
  }
}
