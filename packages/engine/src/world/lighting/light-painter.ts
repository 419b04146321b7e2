import type { CollisionWorld } from '../collision/index.js';
import type { MapLayer } from '../tilemap/index.js';
import { PARALLAX } from '../tilemap/seams.js';
import { Matrix, type Entity } from '../../core/index.js';
import { copyMatrix, multiply, placeBox, placementOf, worldMatrix } from '../../core/seams.js';
import { isShownBy } from '../../drawing/offscreen/seams.js';
import type { Rect } from '../../core/geometry/index.js';
import type { Frame, Renderer } from '../../core/graphics/index.js';
import { Sheet } from '../../drawing/views/seams.js';
import type { Lamp, Light } from './light.js';
import { Shadows } from './shadows.js';
import { Surroundings } from './surroundings.js';

/** Adds lights to a light map, which is a renderer whose root space is the world. */
export class LightPainter {
  readonly surroundings = new Surroundings();
  readonly shadows = new Shadows();
  /** A light with shadows is drawn apart, so that they take away no other light. */
  readonly #sheet = new Sheet();
  /** From the present light's space to the world, and its picture's box in that space and on the map. */
  readonly #inWorld = new Matrix();
  readonly #box: Rect = { x: 0, y: 0, width: 0, height: 0 };
  readonly #bounds: Rect = { x: 0, y: 0, width: 0, height: 0 };
  readonly #scratch = new Matrix();

  add(map: Renderer, { light, glow }: Lamp, world: CollisionWorld<Rect> | null): void {
    const { state } = map;
    const { radius, image } = light;
    const box = this.#box;
    box.width = radius * 2;
    box.height = image ? (box.width * image.height) / image.width : box.width;
    box.x = -box.width / 2;
    box.y = -box.height / 2;
    multiply(map.root.matrix, placeInWorld(this.#inWorld, light, map), state.matrix);
    if (!(radius > 0 && map.isVisible(box))) return;

    state.alpha = 1;
    for (let at: Entity | null = light; at; at = at.parent) {
      if (!isShownBy(map, at) || !(placementOf(at).alpha > 0)) return;
      state.alpha *= Math.min(1, placementOf(at).alpha);
    }
    const picture = glow.pictureOf(light, state.matrix.bounds(box, this.#bounds), map);
    if (!picture) return;
    if (world && light.shadows && this.#findSolids(map, light, world))
      this.#drawShaded(map, light, picture);
    else map.drawFrame(picture, box);
  }

  /** False if there are none. */
  #findSolids(map: Renderer, light: Light, world: CollisionWorld<Rect>): boolean {
    const { reach, ahead } = this.surroundings;
    const { a, b, c, d, e, f } = this.#inWorld;
    const { width, height } = this.#box;
    // The most that its space stretches any length.
    const mean = (a * a + b * b + c * c + d * d) / 2;
    const area = a * d - b * c;
    const stretch = Math.sqrt(mean + Math.sqrt(Math.max(0, mean * mean - area * area)));
    const across = light.image ? Math.sqrt(width * width + height * height) : width;
    reach.width = reach.height = across * stretch;
    reach.x = e - reach.width / 2;
    reach.y = f - reach.height / 2;
    const atStep = light.inHud ? this.#inWorld : worldMatrix(light, this.#scratch);
    ahead.x = atStep.e - e;
    ahead.y = atStep.f - f;
    this.surroundings.gather(world, light, map.moment);
    return this.surroundings.count > 0;
  }

  #drawShaded(map: Renderer, light: Light, picture: Frame): void {
    const sheet = this.#sheet;
    if (!sheet.cover(map, this.#bounds)) return;
    try {
      const apart = sheet.begin(map, light.engine);
      const { state } = apart;
      copyMatrix(state.matrix, this.#scratch);
      this.shadows.softness = light.softness;
      this.shadows.paint(apart, this.surroundings);
      copyMatrix(this.#scratch, state.matrix);
      state.blendMode = 'source-atop';
      apart.drawFrame(picture, this.#box);
      apart.close();
      sheet.show(map);
    } finally {
      sheet.end();
    }
  }
}

/** The space of `entity` as `map` draws it. One in a HUD lies on what the main view shows behind it. */
function placeInWorld(
  out: Matrix,
  entity: Entity & Partial<Pick<MapLayer, typeof PARALLAX>>,
  map: Renderer,
): Matrix {
  if (entity.parent) placeInWorld(out, entity.parent, map);
  else {
    out.reset();
    if (entity.inHud) entity.engine!.camera.apply(out, map.moment);
    out.invert();
  }
  placeBox(out, out, placementOf(entity), map.moment);
  if (entity[PARALLAX]) {
    multiply(map.root.matrix, out, map.state.matrix);
    entity[PARALLAX](out, map);
  }
  return out;
}
