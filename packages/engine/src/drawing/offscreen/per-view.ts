// The world can be drawn several times in a frame, once for each view. This is how an entity
// tells the views apart, and keeps something for each.

import type { Entity } from '../../core/index.js';
import type { Rect } from '../../core/geometry/index.js';
import type { Renderer } from '../../core/graphics/index.js';
import { DrawnView } from '../../core/graphics/seams.js';

/** A view for one picture of `view` (default: the main one), which leaves what that keeps alone. */
export function oneOffView(view?: DrawnView): DrawnView {
  return new DrawnView(view?.shows ?? (({ visible }) => visible), view?.original ?? { view });
}

/** Stands for the view that `renderer` draws, or draws one picture of, in `PerView.get`. */
export function lastingViewOf(renderer: Renderer): { readonly view?: DrawnView } {
  return renderer.view?.original ?? renderer;
}

/** A one-off view of what `renderer` draws. */
export function oneOffViewOf(renderer: Renderer): DrawnView {
  return oneOffView(renderer.view);
}

/** False for an entity that is hidden in the view that `renderer` draws. */
export function isShownBy(renderer: Renderer, entity: Entity): boolean {
  const { view } = renderer;
  return view ? view.shows(entity) : entity.visible;
}

/** True while drawing a picture that is made once, for which nothing is worth keeping. */
export function isDrawnOnce(renderer: Renderer): boolean {
  return !!renderer.view?.isOver;
}

/** Sets `out` to where the whole of the view that is being drawn lies on the bitmap. */
export function viewArea(renderer: Renderer, out: Rect): Rect {
  const { area, size } = renderer;
  out.x = area ? area.x : 0;
  out.y = area ? area.y : 0;
  out.width = (area ?? size).width;
  out.height = (area ?? size).height;
  return out;
}

/** One value for each view that asks. A value is ended at the first `get` after its view is over. */
export class PerView<T> {
  readonly values: T[] = [];
  readonly #views: (DrawnView | undefined)[] = [];
  readonly #create: () => T;
  readonly #end: ((value: T) => void) | undefined;

  constructor(create: () => T, end?: (value: T) => void) {
    this.#create = create;
    this.#end = end;
  }

  get({ view }: { readonly view?: DrawnView }): T {
    const views = this.#views;
    for (let i = views.length - 1; i >= 0; i--) {
      if (views[i]?.isOver && views[i] !== view) this.#drop(i);
    }
    const index = views.indexOf(view);
    if (index >= 0) return this.values[index]!;
    const value = this.#create();
    views.push(view);
    this.values.push(value);
    return value;
  }

  /** Ends every value. */
  clear(): void {
    while (this.#views.length) this.#drop(0);
  }

  #drop(index: number): void {
    this.#views.splice(index, 1);
    const [value] = this.values.splice(index, 1);
    this.#end?.(value!);
  }
}
