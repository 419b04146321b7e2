import type { CollisionWorld } from '../collision/index.js';
import { Matrix, type Entity } from '../../core/index.js';
import { copyMatrix, multiply, placementOf } from '../../core/seams.js';
import { isShownBy, placeAsDrawn } from '../../drawing/offscreen/seams.js';
import type { Rect } from '../../core/geometry/index.js';
import type { Renderer } from '../../core/graphics/index.js';
import { Sheet } from '../../drawing/views/seams.js';
import type { Lamp } from './light.js';
import { Shadows } from './shadows.js';

/** Adds lights to a light map, which is a renderer whose root space is the world. */
export class LightPainter {
  readonly shadows = new Shadows();
  /** A light with shadows is drawn apart, so that they take away no other light. */
  readonly #sheet = new Sheet();
  /** From the present light's space to the world, and its picture's box in that space and on the map. */
  readonly #inWorld = new Matrix();
  readonly #box: Rect = { x: 0, y: 0, width: 0, height: 0 };
  readonly #bounds: Rect = { x: 0, y: 0, width: 0, height: 0 };
  readonly #toSheet = new Matrix();

  add(map: Renderer, { light, glow }: Lamp, world: CollisionWorld<Rect> | null): void {
    const { state } = map;
    const { radius, image } = light;
    const box = this.#box;
    box.width = radius * 2;
    box.height = image ? (box.width * image.height) / image.width : box.width;
    box.x = -box.width / 2;
    box.y = -box.height / 2;
    multiply(map.root.matrix, placeAsDrawn(this.#inWorld.reset(), light, map), state.matrix);
    if (!(radius > 0 && map.isVisible(box))) return;

    state.alpha = 1;
    for (let at: Entity | null = light; at; at = at.parent) {
      if (!isShownBy(map, at) || !(placementOf(at).alpha > 0)) return;
      state.alpha *= Math.min(1, placementOf(at).alpha);
    }
    const picture = glow.pictureOf(light, state.matrix.bounds(box, this.#bounds), map);
    if (!picture) return;
    if (!world || !light.shadows || !this.#castShadows(map, world))
      return map.drawFrame(picture, box);

    try {
      const apart = this.#sheet.begin(map, light.engine);
      apart.drawFrame(picture, box);
      this.shadows.polygons.fill(apart, '#000');
      apart.close();
      this.#sheet.show(map);
    } finally {
      this.#sheet.end();
    }
  }

  /** False if there are none. */
  #castShadows(map: Renderer, world: CollisionWorld<Rect>): boolean {
    const { shadows } = this;
    if (!this.#sheet.cover(map, this.#bounds)) return false;
    const toSheet = copyMatrix(map.root.matrix, this.#toSheet);
    toSheet.e -= this.#sheet.area.x;
    toSheet.f -= this.#sheet.area.y;
    this.#inWorld.bounds(this.#box, shadows.reach);
    shadows.cast(world, toSheet);
    return shadows.polygons.count > 0;
  }
}
