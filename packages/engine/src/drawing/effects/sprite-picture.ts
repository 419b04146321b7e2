// Draws a sprite whose effects are no single quad: offscreen first, as a composite's would be. The
// picture is kept while their numbers stay, and sprites that look alike share it.

import type { Rect, Size } from '../../core/geometry/index.js';
import type { Frame, Renderer, Sprite } from '../../core/graphics/index.js';
import { DrawState, type Target } from '../../core/graphics/seams.js';
import { copiesOf, createTarget, targetsOf } from '../offscreen/seams.js';
import { applyEffects } from '../views/seams.js';
import { Recipe } from './recipe.js';

/** What WebGL 2 promises for a texture. A sprite that is larger on screen is stretched from this. */
const MAX_SIDE = 2048;

interface Described {
  readonly name: string;
  /** Adds all that its result depends on. Without it, the result is never kept. */
  describe?(recipe: Recipe): void;
}

/** `area` is the sprite's box and its effects' reach. */
export function drawAsPicture(sprite: Sprite, area: Readonly<Rect>, renderer: Renderer): void {
  const { a, b, c, d } = renderer.state.matrix;
  // In whole steps, so that one picture serves many zooms.
  const wanted = Math.ceil(Math.sqrt(Math.max(a * a + b * b, c * c + d * d)) - 1e-6);
  const scale = Math.min(Math.max(1, wanted), MAX_SIDE / Math.max(area.width, area.height));
  const kept = keptPicture(sprite, area, scale, renderer);
  if (kept) return renderer.drawFrame(kept, area, sprite.flipX, sprite.flipY);

  const size = sizeOf(area, scale);
  const pool = targetsOf(renderer, sprite.engine);
  const target = pool.borrow(renderer, size);
  try {
    paint(sprite, area, size, target);
    // Tints keep their result for each frame, and this one's pixels are new.
    renderer.drawFrame({ ...target.peek(size) }, area, sprite.flipX, sprite.flipY);
  } finally {
    pool.giveBack(target);
  }
}

function keptPicture(
  sprite: Sprite,
  area: Readonly<Rect>,
  scale: number,
  renderer: Renderer,
): Frame | undefined {
  const { frame } = sprite;
  const effects: readonly Described[] = sprite.effects;
  const recipe = renderer.pictures.get(sprite, createRecipe);
  recipe.begin();
  for (let i = 0; i < effects.length; i++) {
    if (!effects[i]!.describe) return undefined;
    recipe.add(effects[i]!.name);
    effects[i]!.describe!(recipe);
  }
  // It is being tweened, or is of a canvas, which a game may redraw at any time.
  const isFleeting = recipe.hasChanged || 'getContext' in frame.image;
  recipe.add(area.width);
  recipe.add(area.height);
  recipe.add(scale);
  const variant = recipe.end();
  const copies = copiesOf(renderer);
  const known = copies.get(frame, variant);
  if (known) return known;
  // Such a picture would only push others out, unless a second sprite shows it too.
  if (isFleeting && isFirstToShow(frame, variant, renderer)) return undefined;

  const size = sizeOf(area, scale);
  const target = createTarget(renderer, size);
  try {
    paint(sprite, area, size, target);
    const still = target.take();
    return still && copies.add(frame, variant, still);
  } finally {
    target.release();
  }
}

/** True unless it has been asked the same in this drawing. */
function isFirstToShow(frame: Frame, variant: string, { pictures }: Renderer): boolean {
  const shown = pictures.get(isFirstToShow, createShown);
  if (shown.drawing !== pictures.drawings) shown.variants = new WeakMap();
  shown.drawing = pictures.drawings;
  const variants = shown.variants.get(frame) ?? new Set();
  if (variants.has(variant)) return false;
  shown.variants.set(frame, variants.add(variant));
  return true;
}

function paint(sprite: Sprite, area: Readonly<Rect>, size: Size, target: Target): void {
  const { engine, frame, effects } = sprite;
  const box = { x: 0, y: 0, width: Math.abs(sprite.width), height: Math.abs(sprite.height) };
  const renderer = target.begin();
  const space = (renderer.state = new DrawState()).matrix;
  space.a = size.width / area.width;
  space.d = size.height / area.height;
  space.e = -area.x * space.a;
  space.f = -area.y * space.d;
  renderer.drawFrame(frame, box);
  applyEffects(effects, { renderer, engine, ...size, space, box, isCutOut: true });
}

function sizeOf({ width, height }: Readonly<Size>, scale: number): Size {
  return {
    width: Math.max(1, Math.round(width * scale)),
    height: Math.max(1, Math.round(height * scale)),
  };
}

function createShown(): { drawing: number; variants: WeakMap<Frame, Set<string>> } {
  return { drawing: 0, variants: new WeakMap() };
}

function createRecipe(): Recipe {
  return new Recipe();
}
