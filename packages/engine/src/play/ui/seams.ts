import type { Engine, Entity } from '../../core/index.js';
import { installed } from '../../core/seams.js';
import type { Point } from '../../core/geometry/index.js';
import { UIPlugin } from './plugin.js';

/** Says, as the page would, that the next press is the second half of a double tap. */
export function expectSecondPress(engine: Engine, point: Readonly<Point>): void {
  installed(engine, UIPlugin)?.interaction.pointers.expectSecondPress(point);
}

/** What typing goes to, whichever player's it is. */
export function typingTarget(engine: Engine): Entity | null | undefined {
  return installed(engine, UIPlugin)?.interaction.focus.onPage.current;
}

export { Widget } from './widgets/widget.js';
