import { Entity, Matrix } from '../../core/index.js';
import { copyMatrix, multiply } from '../../core/seams.js';
import { placeAsDrawn, seenArea, type Pass } from '../offscreen/seams.js';
import { plainContext } from '../shapes/seams.js';
import type { Outline } from '../../core/geometry/index.js';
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
