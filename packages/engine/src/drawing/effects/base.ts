import type { Rect } from '../../core/geometry/index.js';
import type { Renderer, Sprite } from '../../core/graphics/index.js';
import { copyRect, grow } from '../offscreen/seams.js';
import { isOnGpu, reachOf, showsEffects } from '../views/seams.js';
import type { Layer, LayerEffect } from '../views/seams.js';
import { filterInPlace } from './filter.js';
import { drawAsPicture } from './sprite-picture.js';
import { drawAsQuad, type OnePass } from './sprite-quad.js';
import type { Uniforms } from './uniforms.js';

/** Working space for one call. */
const area: Rect = { x: 0, y: 0, width: 0, height: 0 };

export abstract class BaseEffect implements LayerEffect {
  abstract readonly name: string;
  abstract readonly reach: number;

  abstract filter(layer: Layer): void;

  paintSprite(sprite: Sprite, renderer: Renderer): void {
    const { box } = renderer;
    if (box.width < 0 || box.height < 0) return this.#paintMirrored(sprite, renderer);
    const { frame, flipX, flipY, effects } = sprite;
    const isEmpty = !(box.width > 0 && box.height > 0 && frame.source.width * frame.source.height);
    if (isEmpty || !showsEffects(renderer, effects))
      return renderer.drawFrame(frame, box, flipX, flipY);
    grow(copyRect(box, area), Math.ceil(reachOf(effects)));
    if (!renderer.isVisible(area)) return;
    const isOneQuad = effects.length === 1 && isOnGpu(renderer);
    if (!(isOneQuad && this.drawInBatch?.(sprite, area, renderer)))
      drawAsPicture(sprite, area, renderer);
  }

  /** A negative side is the same as a positive one in a mirrored space. */
  #paintMirrored(sprite: Sprite, renderer: Renderer): void {
    const signX = renderer.box.width < 0 ? -1 : 1;
    const signY = renderer.box.height < 0 ? -1 : 1;
    mirror(renderer, signX, signY);
    this.paintSprite(sprite, renderer);
    mirror(renderer, signX, signY);
  }

  /** Draws a sprite that has only this effect as one quad. False if it cannot. */
  protected drawInBatch?(sprite: Sprite, area: Readonly<Rect>, renderer: Renderer): boolean;
}

function mirror({ box, state: { matrix } }: Renderer, signX: number, signY: number): void {
  box.width *= signX;
  matrix.a *= signX;
  matrix.b *= signX;
  box.height *= signY;
  matrix.c *= signY;
  matrix.d *= signY;
}

/** An effect that is one shader. */
export abstract class OnePassEffect extends BaseEffect implements OnePass {
  abstract readonly source: string;
  abstract readonly uniforms: Uniforms;

  filter(layer: Layer): void {
    filterInPlace(this.source, layer, this.uniforms);
  }

  protected override drawInBatch(
    sprite: Sprite,
    area: Readonly<Rect>,
    renderer: Renderer,
  ): boolean {
    return drawAsQuad(sprite, this, area, renderer);
  }
}
