import type { CollisionWorld } from '../collision/index.js';
import {
  Entity,
  Matrix,
  type Engine,
  type EntityOptions,
  type SceneScope,
} from '../../core/index.js';
import { copyMatrix, multiply } from '../../core/seams.js';
import { seenArea, type Pass } from '../../drawing/offscreen/seams.js';
import type { Rect } from '../../core/geometry/index.js';
import type { Renderer } from '../../core/graphics/index.js';
import { checkColor } from '../../core/support/check-color.js';
import { check, checkCallback, checkNotNegative } from '../../core/support/check.js';
import { Sheet } from '../../drawing/views/seams.js';
import { Darkener } from './darken.js';
import { LightPainter } from './light-painter.js';
import { Shining } from './light.js';

/** The options of a {@link Lighting}. */
export interface LightingOptions<T extends Rect = Rect>
  extends
    EntityOptions,
    Partial<Pick<Lighting<T>, 'ambient' | 'world' | 'ignore' | 'faceDepth' | 'pixelSize'>> {}

/** Covers the view, and darkens what is drawn before it except where a `Light` shines. */
export class Lighting<T extends Rect = Rect> extends Entity {
  /** The CSS color of the light that is everywhere. '#fff' darkens nothing. Default '#000'. */
  ambient: string;
  /** Its solids cast shadows, map tiles included. Default null: no shadows. */
  world: CollisionWorld<T> | null;
  /** Returns true for a solid that lets light through: an added box, or a map's tile or object. Default null. */
  ignore: ((solid: unknown) => boolean) | null;
  /** How far light reaches into the faces that it falls on, in pixels. 0 leaves solids dark. Default 16. */
  faceDepth: number;
  /**
   * Works the light out in squares of this many world pixels. With `pixelArt` they stay sharp, so 1
   * is as coarse as the art; without, they are blurred. Larger is quicker. Default 0: the screen's pixels.
   */
  pixelSize: number;

  /** The light map: how much light falls on each pixel. */
  readonly #sheet = new Sheet();
  readonly #painter = new LightPainter();
  readonly #darkener = new Darkener();
  /** From the world to the bitmap. */
  readonly #fromWorld = new Matrix();
  readonly #inverse = new Matrix();
  readonly #area: Rect = { x: 0, y: 0, width: 0, height: 0 };

  constructor(options: LightingOptions<T> = {}) {
    super(options);
    const {
      ambient = '#000',
      world = null,
      ignore = null,
      faceDepth = 16,
      pixelSize = 0,
    } = options;
    check(world === null || world.addSource, 'world', 'a CollisionWorld or null', world);
    if (ignore !== null) checkCallback(ignore, 'ignore');
    this.ambient = checkColor(ambient, 'ambient');
    this.world = world;
    this.ignore = ignore;
    this.faceDepth = checkNotNegative(faceDepth, 'faceDepth');
    this.pixelSize = checkNotNegative(pixelSize, 'pixelSize');
  }

  override paint(renderer: Renderer): void {
    const { engine } = this;
    const sheet = this.#sheet;
    if (!engine || !sheet.cover(renderer, seenArea(renderer, this.#area))) return;
    copyMatrix(renderer.root.matrix, this.#fromWorld);
    if (this.inHud) engine.camera.apply(this.#fromWorld, renderer.moment);
    if (this.pixelSize) this.#coarsen();

    const { state } = renderer;
    const { tint } = state;
    try {
      this.#paintLightMap(sheet.begin(renderer, engine), engine);
      state.tint = null;
      if (this.blendMode && this.blendMode !== 'multiply') sheet.show(renderer, this.blendMode);
      else this.#darkener.apply(sheet, renderer, engine);
    } finally {
      state.tint = tint;
      sheet.end();
    }
  }

  #paintLightMap(map: Pass, engine: Engine): void {
    const { area, space } = this.#sheet;
    const toMap = multiply(this.#inverse.invert(space), this.#fromWorld, map.root.matrix);
    toMap.e -= area.x;
    toMap.f -= area.y;
    map.state.matrix.reset();
    map.fillRect(this.ambient, seenArea(map, this.#area));

    map.state.blendMode = 'lighter';
    const painter = this.#painter;
    painter.surroundings.ignores = this.ignore;
    painter.shadows.faceDepth = this.faceDepth;
    const scene = sceneOf(this, engine);
    const lamps = engine.world.query(Shining).rows;
    for (let i = 0; i < lamps.length; i++) {
      const { lamp } = lamps[i]![1];
      // What belongs to no scene is shared by all, but no scene's light falls in another.
      if (!scene || (sceneOf(lamp.light, engine) ?? scene) === scene)
        painter.add(map, lamp, this.world);
    }
    map.close();
  }

  /** Lays the light map's pixels on the world's own grid, unless they would be finer than the screen's. */
  #coarsen(): void {
    const { pixelSize } = this;
    const { a, b, c, d } = this.#fromWorld;
    if (!(Math.abs(a * d - b * c) * pixelSize * pixelSize > 1)) return;
    const { area, space } = this.#sheet;
    copyMatrix(this.#fromWorld, space);
    space.a *= pixelSize;
    space.b *= pixelSize;
    space.c *= pixelSize;
    space.d *= pixelSize;
    const { x, y, width, height } = this.#inverse.invert(space).bounds(area, area);
    area.x = Math.floor(x);
    area.y = Math.floor(y);
    // The same size wherever the camera is, and never short.
    area.width = Math.ceil(width) + 1;
    area.height = Math.ceil(height) + 1;
  }
}

function sceneOf(entity: Entity, { scenes }: Engine): SceneScope | undefined {
  while (entity.parent) entity = entity.parent;
  for (let i = 0; i < scenes.length; i++) {
    if (scenes[i]!.stage === entity || scenes[i]!.hud === entity) return scenes[i];
  }
  return undefined;
}
