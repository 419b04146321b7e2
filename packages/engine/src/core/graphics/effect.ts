import { check } from '../support/check.js';
import type { Renderer } from './renderer.js';
import type { Sprite } from './sprite.js';

/** Changes a picture. `outlined`, `dissolved`, `colorMatrix`, `blur`, `bloom` and `shader` make them. */
export interface Effect {
  /** The name of the function that made it. */
  readonly name: string;
  /** How far it spreads a picture, in the pixels of whatever has the effect. */
  readonly reach: number;
  /** @internal Draws a sprite with all of its effects. So a game that has none ships none of that. */
  paintSprite(sprite: Sprite, renderer: Renderer): void;
}

export function checkEffects(effects: readonly Effect[]): readonly Effect[] {
  const isValid = Array.isArray(effects) && effects.every((effect) => effect?.paintSprite);
  check(isValid, 'effects', 'an array such as [blur(4), bloom()]', effects);
  return effects;
}
