import { Entity, type Matrix } from '../../core/index.js';
import type { Point, Rect } from '../../core/geometry/index.js';
import { visibleArea } from '../../drawing/offscreen/index.js';
import type { Renderer } from '../../core/graphics/index.js';
import { LayerTint } from './drawing/layer-tint.js';
import type { Labeled, LayerData, MapProperties } from './format/model.js';
import type { MapContext } from './map-context.js';
import { PARALLAX } from './parallax.js';

/** Working space for one call. */
const view: Rect = { x: 0, y: 0, width: 0, height: 0 };

/**
 * A layer or a group of a `Tilemap`. Every layer has the map's own coordinates, and an entity that
 * is added to it is drawn above it and below the next layer.
 */
export class MapLayer extends Entity implements Labeled {
  readonly class: string;
  readonly properties: MapProperties;
  /** How far Tiled shifts its content, with that of its groups. Objects already include it. */
  readonly offset: Readonly<Point>;
  /** How fast it scrolls against its parent: 0 stays in view. It changes only the picture. */
  parallaxX: number;
  /** As `parallaxX`, up and down. */
  parallaxY: number;

  readonly #isGroup: boolean;
  readonly #parallaxOrigin: Point;

  /** @internal */
  constructor(data: LayerData, map: MapContext) {
    const { name, visible, blendMode } = data;
    super({ name, visible, blendMode, alpha: data.opacity });
    this.class = data.class;
    this.properties = data.properties;
    this.offset = data.offset;
    this.parallaxX = data.parallax.x;
    this.parallaxY = data.parallax.y;
    this.scaleX = this.scaleY = data.own?.scale ?? 1;
    this.#isGroup = data.type === 'group';
    this.#parallaxOrigin = map.parallaxOrigin;
    if (data.tint.some((value) => value < 255)) this.tint = new LayerTint(data.tint);
  }

  /** Sets the opacity and the space that the layer's content and children are drawn with. */
  override paint(renderer: Renderer): void {
    const { state } = renderer;
    // Tiled rounds a layer's total opacity down twice, by as much as 2 levels of 255.
    if (!this.#isGroup) state.alpha = ((Math.floor(state.alpha * 256) * 255) >> 8) / 255;
    this[PARALLAX](state.matrix, renderer);
  }

  /** @internal Shifts `matrix`, a space of the layer, for `renderer`, which is in the layer's own. */
  [PARALLAX](matrix: Matrix, renderer: Renderer): void {
    if (this.parallaxX === 1 && this.parallaxY === 1) return;
    // As in Tiled, a layer is in its place when the view is centered on the parallax origin.
    visibleArea(renderer, view);
    const x = (1 - this.parallaxX) * (view.x + view.width / 2 - this.#parallaxOrigin.x);
    const y = (1 - this.parallaxY) * (view.y + view.height / 2 - this.#parallaxOrigin.y);
    matrix.e += matrix.a * x + matrix.c * y;
    matrix.f += matrix.b * x + matrix.d * y;
  }
}
