// Paints where one light falls, as the alpha of a black picture: on all that it sees, and a little
// way into the faces that stop it.

import { Matrix } from '../../core/index.js';
import { multiply } from '../../core/seams.js';
import type { Rect } from '../../core/geometry/index.js';
import type { Renderer } from '../../core/graphics/index.js';
import { FACE, FACE_END, PENUMBRA, pictureOfFade, type Fade } from './fades.js';
import { Polygons } from './polygons.js';
import { Sight, type Span } from './sight.js';
import type { Edge, Surroundings } from './surroundings.js';

/** The widest that a soft edge spreads, in pixels for each pixel from the corner that casts it. */
const MAX_SPREAD = 0.6;
/** Ends that are nearer than this, in pixels, meet. */
const GAP = 0.05;

export class Shadows {
  /** How far light reaches into a face, and how wide its source is, in pixels of the world. */
  faceDepth = 0;
  softness = 0;

  readonly #sight = new Sight();
  readonly #polygons = new Polygons();
  /** From the world, measured from the light, to the picture. */
  readonly #space = new Matrix();
  /** From a fade's space to the world, measured from the light, and the fade's box in it. */
  readonly #axes = new Matrix();
  readonly #box: Rect = { x: 0, y: 0, width: 0, height: 0 };
  #reach!: Rect;

  /** `picture` is empty, and its root space is the world. */
  paint(picture: Renderer, around: Surroundings): void {
    const reach = (this.#reach = around.reach);
    const space = this.#space.reset();
    space.e = reach.x + reach.width / 2;
    space.f = reach.y + reach.height / 2;
    multiply(picture.root.matrix, space, space);
    this.#sight.look(around);

    if (this.faceDepth > 0) {
      this.#lightFaces(picture);
      // However thin a solid is, none of that comes out at its back.
      for (let i = 0; i < around.count; i++) this.#addShadowOfBack(around.edges[i]!);
      this.#polygons.fill(picture, 'destination-out');
    }
    const { spans, count } = this.#sight;
    for (let i = 0; i < count; i++)
      this.#addSeen(spans[(i || count) - 1]!, spans[i]!, spans[(i + 1) % count]!);
    this.#polygons.fill(picture, 'source-over', true);

    picture.state.blendMode = 'destination-out';
    for (let i = 0; this.softness > 0 && i < count; i++)
      this.#soften(picture, spans[i]!, spans[(i + 1) % count]!);
  }

  #lightFaces(picture: Renderer): void {
    const { spans, count } = this.#sight;
    picture.state.blendMode = 'lighter';
    for (let first = 0, last = 0; first < count; first = ++last) {
      if (!spans[first]!.face.edge?.closed) continue;
      while (last + 1 < count && carriesOn(spans[last]!, spans[last + 1]!)) last++;
      this.#lightFace(picture, spans[first]!, spans[last]!);
    }
  }

  /** Its ends fade over both sides of where it stops, so it joins the next at any angle. */
  #lightFace(picture: Renderer, { x1, y1, face }: Span, { x2, y2 }: Span): void {
    // Deeper into a curve, the light of all its chords would pile up.
    const depth = Math.min(this.faceDepth, face.edge!.radius * 0.6);
    const length = Math.sqrt((x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1));
    if (!(length > GAP)) return;
    const axes = this.#axes;
    axes.a = axes.d = (x2 - x1) / length;
    axes.b = (y2 - y1) / length;
    axes.c = -axes.b;
    axes.e = x1;
    axes.f = y1;
    const end = length < depth * 1.25 ? length : depth;
    const box = this.#box;
    box.y = -depth;
    box.height = depth * 2;
    box.x = -end / 2;
    box.width = end;
    this.#drawFade(picture, FACE_END);
    box.x += length;
    this.#drawFade(picture, FACE_END, true);
    box.x = end / 2;
    box.width = length - end;
    if (box.width) this.#drawFade(picture, FACE);
  }

  /** Where one span ends at a corner, in front of the other, dims the light that just passes it. */
  #soften(picture: Renderer, before: Span, after: Span): void {
    if (meets(before, after)) return;
    const isBefore = endsNearer(before, after);
    const x = isBefore ? before.x2 : after.x1;
    const y = isBefore ? before.y2 : after.y1;
    const distance = Math.sqrt(x * x + y * y);
    const length = this.#reach.width / 2 - distance;
    if (!(length > 0)) return;
    const spread = Math.min(MAX_SPREAD, this.softness / distance) * (isBefore ? 1 : -1);
    const axes = this.#axes;
    axes.a = x / distance;
    axes.b = y / distance;
    axes.c = -axes.b * spread;
    axes.d = axes.a * spread;
    // A little into the shadow, or a line of light would be left along its edge.
    axes.e = x - (axes.c / Math.abs(spread)) * 0.5;
    axes.f = y - (axes.d / Math.abs(spread)) * 0.5;
    const box = this.#box;
    box.x = box.y = 0;
    box.width = box.height = length;
    this.#drawFade(picture, PENUMBRA);
  }

  #drawFade(picture: Renderer, fade: Fade, isFlipped = false): void {
    const frame = pictureOfFade(fade, picture);
    multiply(this.#space, this.#axes, picture.state.matrix);
    if (frame) picture.drawFrame(frame, this.#box, isFlipped);
  }

  /** Each side has a corner where the neighbor's ends, or the GPU would leave pinholes between them. */
  #addSeen(before: Span, span: Span, after: Span): void {
    const { corners } = this.#polygons;
    const isStartCut = endsNearer(before, span);
    const isEndWhole = endsNearer(span, after);
    corners[0] = isStartCut ? before.x2 : span.x1;
    corners[1] = isStartCut ? before.y2 : span.y1;
    corners[2] = span.x1;
    corners[3] = span.y1;
    corners[4] = span.x2;
    corners[5] = span.y2;
    corners[6] = isEndWhole ? span.x2 : after.x1;
    corners[7] = isEndWhole ? span.y2 : after.y1;
    corners[8] = corners[9] = 0;
    this.#polygons.add(this.#space);
  }

  /** Two corners on the edge and three far off, so that nearly half a turn is still covered. */
  #addShadowOfBack(edge: Edge): void {
    const side = edge.x1 * edge.y2 - edge.y1 * edge.x2;
    if (!edge.blocks || !(side > 0 || (side < 0 && !edge.closed))) return;
    // All run the same way round, or where two overlap they would cancel.
    const { corners } = this.#polygons;
    const x1 = (corners[0] = side < 0 ? edge.x1 : edge.x2);
    const y1 = (corners[1] = side < 0 ? edge.y1 : edge.y2);
    const x2 = (corners[2] = side < 0 ? edge.x2 : edge.x1);
    const y2 = (corners[3] = side < 0 ? edge.y2 : edge.y1);
    const length1 = Math.sqrt(x1 * x1 + y1 * y1);
    const length2 = Math.sqrt(x2 * x2 + y2 * y2);
    const far = Math.max(this.#reach.width, length1, length2);
    const farX1 = (corners[8] = (x1 / length1) * far);
    const farY1 = (corners[9] = (y1 / length1) * far);
    const farX2 = (corners[4] = (x2 / length2) * far);
    const farY2 = (corners[5] = (y2 / length2) * far);
    // Square to the line between those two, which unlike their sum holds up at half a turn.
    const middleX = farY1 - farY2;
    const middleY = farX2 - farX1;
    const scale = far / Math.sqrt(middleX * middleX + middleY * middleY);
    if (!(scale < 1e9)) return;
    corners[6] = middleX * scale;
    corners[7] = middleY * scale;
    this.#polygons.add(this.#space);
  }
}

function meets(before: Span, after: Span): boolean {
  return Math.abs(before.x2 - after.x1) + Math.abs(before.y2 - after.y1) < GAP;
}

/** True when the two are one straight face. */
function carriesOn(before: Span, after: Span): boolean {
  const { a, b } = before.face;
  const isInLine = Math.abs(a * after.x2 + b * after.y2 - 1) < 1e-6;
  return !!after.face.edge?.closed && isInLine && meets(before, after);
}

function endsNearer(before: Span, after: Span): boolean {
  return Math.abs(before.x2) + Math.abs(before.y2) < Math.abs(after.x1) + Math.abs(after.y1);
}
