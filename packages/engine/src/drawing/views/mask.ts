import { Entity, Matrix } from '../../core/index.js';
import { copyMatrix, multiply } from '../../core/seams.js';
import { COVERS, placeAsDrawn, seenArea, type Inked, type Pass } from '../offscreen/seams.js';
import { CircleShape, RectangleShape } from '../shapes/index.js';
import { plainContext } from '../shapes/seams.js';
import type { Outline, Point } from '../../core/geometry/index.js';
import { isInBox } from './picking.js';
import { Sheet } from './sheet.js';

/** Working space for one call. */
const scratch = /* @__PURE__ */ new Matrix();

/** Cuts a finished picture to a shape, or to the alpha of an entity. */
export class MaskPainter {
  readonly #sheet = new Sheet();

  /** `picture` is in the local space of `owner`, whose box a shape is measured by. */
  apply(picture: Pass, owner: Entity, mask: Outline | Entity, isInverted: boolean): void {
    const sheet = this.#sheet;
    if (!sheet.cover(picture, seenArea(picture, sheet.area))) return;
    try {
      const pass = sheet.begin(picture, owner.engine);
      if (mask instanceof Entity) drawEntity(pass, owner, mask);
      else drawOutline(pass, owner, mask);
      pass.close();
      sheet.show(picture, isInverted ? 'destination-out' : 'destination-in');
    } finally {
      sheet.end();
    }
  }
}

function drawOutline(pass: Pass, box: Entity, outline: Outline): void {
  const ctx = plainContext(pass);
  ctx.beginPath();
  outline.trace(ctx, box);
  ctx.fillStyle = '#000';
  ctx.fill();
}

/** One with no parent is placed as a child of `owner`, and any other where it is. */
function drawEntity(pass: Pass, owner: Entity, mask: Entity): void {
  const { matrix } = pass.state;
  const { parent } = mask;
  if (owner.contains(parent)) placeAsDrawn(matrix, parent, pass, owner);
  else if (parent) placeAsDrawn(rootOfMask(pass, owner, mask), parent, pass);
  pass.drawAnyway(mask);
}

/** Puts the pass in the space of the mask's tree, which may lie across the camera from the owner's. */
function rootOfMask(pass: Pass, owner: Entity, mask: Entity): Matrix {
  const matrix = copyMatrix(pass.root.matrix, pass.state.matrix);
  if (!mask.engine || !owner.engine || mask.inHud === owner.inHud) return matrix;
  const worldToView = scratch.reset();
  mask.engine.camera.apply(worldToView, pass.moment);
  return multiply(matrix, mask.inHud ? worldToView.invert() : worldToView, matrix);
}

/**
 * Whether a mask lets a point of `owner`'s space show. An entity is judged by its shapes and boxes,
 * since its pixels differ from machine to machine, and a replay must not.
 */
export function showsPoint(
  owner: Entity,
  mask: Outline | Entity,
  isInverted: boolean,
  local: Readonly<Point>,
): boolean {
  if (!(mask instanceof Entity)) return mask.contains(local, owner) !== isInverted;
  let point = mask.parent ? owner.toWorld(local) : local;
  const camera = owner.engine && mask.inHud !== owner.inHud && mask.engine?.camera;
  if (camera) point = mask.inHud ? camera.toView(point) : camera.toWorld(point);
  // What draws and has no box could be anywhere, so it hides nothing from a press.
  return covers(mask, point, !isInverted) !== isInverted;
}

/** Whether an entity, or one below it, draws at a point of its world. */
function covers(entity: Entity, point: Readonly<Point>, ifUnknown: boolean): boolean {
  const local = entity.toLocal(point);
  if (!(entity.alpha > 0) || (entity.clip && !isInBox(entity, local))) return false;
  const { paint, draw } = Entity.prototype;
  const isDrawn = entity.paint !== paint || entity.draw !== draw;
  if (isDrawn && (coversItself(entity, local) ?? ifUnknown)) return true;
  return entity.children.some((child) => child.visible && covers(child, point, ifUnknown));
}

function coversItself(entity: Entity & Inked, local: Readonly<Point>): boolean | undefined {
  if (entity[COVERS]) return entity[COVERS](local);
  if (!(entity instanceof CircleShape || entity instanceof RectangleShape))
    return entity.width && entity.height ? isInBox(entity, local) : undefined;
  const isInHole = !entity.fill && isInShape(entity, local, entity.stroke ? entity.lineWidth : 0);
  return isInShape(entity, local, 0) && !isInHole;
}

/** Whether a point lies more than `inset` pixels inside a shape. */
function isInShape(
  shape: CircleShape | RectangleShape,
  at: Readonly<Point>,
  inset: number,
): boolean {
  const halfWidth = shape.width / 2 - inset;
  const halfHeight = shape.height / 2 - inset;
  // From the middle, and how much of that lies in a rounded corner.
  const x = Math.abs(at.x - shape.width / 2);
  const y = Math.abs(at.y - shape.height / 2);
  if (x >= halfWidth || y >= halfHeight) return false;
  const isCircle = shape instanceof CircleShape;
  const radius = isCircle ? 0 : Math.min(shape.cornerRadius - inset, halfWidth, halfHeight);
  if (!isCircle && radius <= 0) return true;
  const across = isCircle ? x / halfWidth : Math.max(0, x - halfWidth + radius) / radius;
  const down = isCircle ? y / halfHeight : Math.max(0, y - halfHeight + radius) / radius;
  return across * across + down * down <= 1;
}
