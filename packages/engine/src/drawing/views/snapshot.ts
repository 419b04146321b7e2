import { Entity, Matrix, type Engine } from '../../core/index.js';
import { createTarget, oneOffView, Pass } from '../offscreen/seams.js';
import type { Texture } from '../webgl/seams.js';
import { copyMatrix, lensOf, multiply, rendererOf, worldMatrix } from '../../core/seams.js';
import { drawHuds, drawWorld } from '../../core/graphics/seams.js';
import type { Rect, Size } from '../../core/geometry/index.js';
import { check, checkFinite, checkPositive } from '../../core/support/check.js';
import { Reach } from './reach.js';

/** The options of `snapshot`. */
export interface SnapshotOptions {
  /** The picture's pixels for each of the view or the entity. Default: the canvas's for the screen, else 1. */
  scale?: number;
  /** The part to take, in view coordinates or the entity's own. Default: the view, or the entity's box. */
  area?: Readonly<Rect>;
}

/** What every browser can make. In pixels. */
const MAX_SIDE = 16_384;
const MAX_PIXELS = 64 * 1024 * 1024;

/**
 * A new picture of the screen, or of an entity and its children, as of the latest step. An entity
 * is taken upright in its own space, even if it is hidden or in no engine; one with no size, as far
 * as its children reach. When headless, the picture has only a size.
 */
export function snapshot(
  engine: Engine,
  entity?: Entity | null,
  options: SnapshotOptions = {},
): ImageBitmap {
  check(engine?.stage instanceof Entity, 'The engine', 'an Engine', engine);
  check(!entity || entity instanceof Entity, 'The entity', 'an Entity or undefined', entity);
  const screen = rendererOf(engine);
  const ownScale = entity ? 1 : (engine.canvas ?? engine).width / engine.width;
  const scale = checkPositive(options.scale ?? ownScale, 'scale');
  const area = options.area ?? areaOf(engine, entity);
  const size = sizeOf(area, scale);
  if (!screen) return { ...size, close() {} };

  screen.pictures.drawings++;
  const target = createTarget(screen, size);
  try {
    const renderer = target.begin();
    const pass = new Pass(renderer);
    pass.openBeside(renderer);
    Object.assign(pass.moment, { step: engine.time.step, rewind: 0 });
    const { matrix } = pass.state;
    matrix.a = size.width / area.width;
    matrix.d = size.height / area.height;
    matrix.e = -area.x * matrix.a;
    matrix.f = -area.y * matrix.d;
    if (entity) drawAlone(pass, entity);
    else drawAll(pass, engine);
    const still = target.take();
    if (!still)
      throw new Error("The browser has lost its graphics. Try again after 'contextrestored'.");
    const copy = (still.image as Partial<Texture>).readBack?.(still);
    if (copy) still.image.close();
    return (copy ?? still).image;
  } finally {
    target.release();
  }
}

function drawAll(pass: Pass, engine: Engine): void {
  const box = { x: 0, y: 0, width: engine.width, height: engine.height };
  pass.fillRect(engine.background, box);
  pass.enterView(oneOffView(), pass.state.matrix.bounds(box, box));
  const space = pass.root.matrix;
  const viewSpace = copyMatrix(space, new Matrix());
  engine.camera.apply(space, pass.moment);
  (lensOf(engine)?.drawMainView ?? drawWorld)(engine, pass);
  copyMatrix(viewSpace, space);
  drawHuds(engine, pass);
}

function drawAlone(pass: Pass, entity: Entity): void {
  const { matrix } = pass.state;
  pass.keepApart(oneOffView(), { x: 0, y: 0, ...pass.size });
  multiply(matrix, worldMatrix(entity, new Matrix()).invert(), pass.root.matrix);
  pass.drawUnplaced(entity);
  pass.close();
}

function areaOf({ width, height }: Engine, entity: Entity | null | undefined): Rect {
  if (!entity) return { x: 0, y: 0, width, height };
  if (entity.width && entity.height)
    return { x: 0, y: 0, width: entity.width, height: entity.height };
  const reach = new Reach().ofChildren(entity, new Matrix());
  if (reach.width > 0 && reach.width < MAX_PIXELS) return reach;
  throw new Error(
    'The entity has no size, and its children give it none. Give it a width and a height, or pass an area.',
  );
}

function sizeOf(area: Readonly<Rect>, scale: number): Size {
  checkFinite(area.x, "The area's x");
  checkFinite(area.y, "The area's y");
  const width = Math.max(1, Math.round(checkPositive(area.width, "The area's width") * scale));
  const height = Math.max(1, Math.round(checkPositive(area.height, "The area's height") * scale));
  const isSmall = Math.max(width, height) <= MAX_SIDE && width * height <= MAX_PIXELS;
  const limit = `at most ${MAX_SIDE} pixels a side and ${MAX_PIXELS} in all (lower the scale)`;
  check(isSmall, 'A snapshot', limit, `${width} by ${height}`);
  return { width, height };
}
