import type { Engine } from '../../core/index.js';
import type { Pass } from '../offscreen/seams.js';
import type { Renderer } from '../../core/graphics/index.js';
import { check } from '../../core/support/check.js';

/** Changes a finished picture on the GPU. `blur`, `bloom`, `colorMatrix` and `shader` make them. */
export interface Effect {
  /** The name of the function that made it. */
  readonly name: string;
  /** How far it spreads a picture, in the pixels of whatever has the effect. */
  readonly reach: number;
  /** @internal Changes what `picture` has drawn. `scale` is its pixels for one of those. */
  apply(picture: Pass, scale: number, engine: Engine): void;
}

export function checkEffects(effects: readonly Effect[]): readonly Effect[] {
  const isValid =
    Array.isArray(effects) &&
    effects.every((effect) => effect?.apply && effect.name && effect.reach >= 0);
  check(isValid, 'effects', 'an array such as [blur(4), bloom()]', effects);
  return effects;
}

/** True if there are effects, and `renderer` can show them. Canvas 2D cannot, and says so once. */
export function showsEffects(renderer: Renderer, effects: readonly Effect[]): boolean {
  if (!effects.length) return false;
  if (renderer.surface.createTarget) return true;
  renderer.pictures.get(warn, warn);
  return false;
}

/** How far they spread a picture between them. */
export function reachOf(effects: readonly Effect[]): number {
  let reach = 0;
  for (let i = 0; i < effects.length; i++) reach += effects[i]!.reach;
  return reach;
}

/** The bitmap's pixels for one of the space that `renderer` is in. */
export function scaleOf({ state: { matrix } }: Renderer): number {
  return Math.sqrt(Math.abs(matrix.a * matrix.d - matrix.b * matrix.c));
}

export function applyEffects(
  picture: Pass,
  effects: readonly Effect[],
  scale: number,
  engine: Engine,
): void {
  for (let i = 0; i < effects.length; i++) effects[i]!.apply(picture, scale, engine);
}

function warn(): true {
  console.warn('Effects need WebGL, and this game draws with Canvas 2D, so they are left out.');
  return true;
}
