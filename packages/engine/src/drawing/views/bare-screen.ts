// The halves of a split screen are drawn straight on the engine's background. Filling them with it
// again would cost a pass over every pixel, so this tells when there is no need.

import { hitTestRectangle, type Rect } from '../../core/geometry/index.js';
import type { Renderer } from '../../core/graphics/index.js';

export class BareScreen {
  /** Where this frame's viewports have drawn: the first `#count`. The rest are kept for reuse. */
  readonly #taken: Rect[] = [];
  #count = 0;
  /** The screen's count of draws when the last of them had finished. */
  #draws = 0;

  beginFrame(): void {
    this.#count = this.#draws = 0;
  }

  /** False once anything but viewports has been drawn. */
  isKnown(screen: Renderer): boolean {
    return screen.drawCount === this.#draws;
  }

  /** Claims the box that is being painted. True if no other viewport has drawn there. */
  claim(screen: Renderer): boolean {
    const area = (this.#taken[this.#count] ??= { x: 0, y: 0, width: 0, height: 0 });
    screen.state.matrix.bounds(screen.box, area);
    let isBare = true;
    for (let i = 0; i < this.#count; i++) isBare &&= !hitTestRectangle(area, this.#taken[i]!);
    this.#count++;
    return isBare;
  }

  /** Call it when the viewport that claimed a box has been drawn. */
  settle(screen: Renderer): void {
    this.#draws = screen.drawCount;
  }
}
