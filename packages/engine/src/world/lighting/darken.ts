// 'multiply' paints its own color wherever nothing lies behind. Light only darkens what is there.

import type { Engine } from '../../core/index.js';
import { seenArea, type Pass } from '../../drawing/offscreen/seams.js';
import { Sheet } from '../../drawing/views/seams.js';
import type { Rect } from '../../core/geometry/index.js';
import type { Renderer } from '../../core/graphics/index.js';

export class Darkener {
  readonly #colors = new Sheet();
  readonly #emptiness = new Sheet();
  readonly #area: Rect = { x: 0, y: 0, width: 0, height: 0 };

  /** Multiplies what `renderer` has drawn by `lightMap`, and keeps its alpha. */
  apply(lightMap: Sheet, renderer: Renderer, engine: Engine): void {
    // WebGL's surface has a mode of its own for this.
    if (renderer.surface.createOffscreen)
      return lightMap.show(renderer, 'modulate' as GlobalCompositeOperation);
    const ctx = renderer.surface.context(renderer.state);
    if (renderer.pictures.get(ctx, settingsOf).alpha === false)
      return lightMap.show(renderer, 'multiply');

    try {
      const colors = this.#beginOpaqueCopy(ctx.canvas, renderer, engine);
      const { area } = this.#colors;
      const { space } = lightMap;
      space.e -= area.x;
      space.f -= area.y;
      lightMap.show(colors, 'multiply');
      this.#colors.show(renderer, 'source-atop');
    } finally {
      this.#colors.end();
      this.#emptiness.end();
    }
  }

  /** Over black, each color is times its alpha. Dodging by what the alpha lacks divides that out. */
  #beginOpaqueCopy(canvas: CanvasImageSource, renderer: Renderer, engine: Engine): Pass {
    const emptiness = this.#begin(this.#emptiness, '#fff', renderer, engine);
    this.#draw(canvas, emptiness, 'destination-out');
    emptiness.state.blendMode = 'destination-over';
    emptiness.fillRect('#000', this.#emptiness.area);

    const colors = this.#begin(this.#colors, '#000', renderer, engine);
    this.#draw(canvas, colors, 'source-over');
    this.#emptiness.area.x = this.#emptiness.area.y = 0;
    this.#emptiness.show(colors, 'color-dodge');
    return colors;
  }

  /** Gives a renderer in the pixels of `renderer`'s bitmap. */
  #begin(sheet: Sheet, color: string, renderer: Renderer, engine: Engine): Pass {
    sheet.cover(renderer, seenArea(renderer, this.#area));
    const pass = sheet.begin(renderer, engine);
    const matrix = pass.state.matrix.reset();
    matrix.e = -sheet.area.x;
    matrix.f = -sheet.area.y;
    pass.fillRect(color, sheet.area);
    return pass;
  }

  #draw(canvas: CanvasImageSource, pass: Pass, blendMode: GlobalCompositeOperation): void {
    pass.state.blendMode = blendMode;
    pass.context().drawImage(canvas, 0, 0);
  }
}

/** An offscreen context may not tell them, and is never opaque. */
function settingsOf(ctx: CanvasRenderingContext2D): CanvasRenderingContext2DSettings {
  return ctx.getContextAttributes?.() ?? {};
}
