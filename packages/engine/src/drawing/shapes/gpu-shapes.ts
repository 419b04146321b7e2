// WebGL works an ellipse or a rectangle out for each pixel, so one of any size is a single quad. Its
// words 8-11 are its corners' radius, its line's width and its size; 7 is its fill's alpha, and 13
// its stroke.

import type { Rect } from '../../core/geometry/index.js';
import type { Renderer } from '../../core/graphics/index.js';
import { placeRect } from '../../core/graphics/seams.js';
import { Matrix } from '../../core/index.js';
import { SHAPE, SLOT_BITS, placeContext, type GpuSurface, type Material } from '../webgl/seams.js';
import type { Shape } from './shapes.js';

/** As a corner's radius, it asks for an ellipse. */
export const ELLIPSE = -1;

/** It leaves other quads as they are, so shapes and sprites share draw calls. */
const shapeMaterial = (): Material => ({
  vertex: /* glsl */ `
    // The corners' radius, the line's width, and the alpha of the whole shape.
    flat out vec3 quadShape;
    flat out vec4 quadStroke;

    void adjust(inout Quad quad) {
      quadShape = vec3(quad.source.xy, quad.alpha);
      quadStroke = vec4(quad.cover.rgb, 1) * quad.cover.a;
      if (int(quad.shade.a * 255. + .5) != ${SHAPE}) return;
      quad.alpha = quad.gain;
      quad.gain = 1.;
      quad.cover = vec4(0);
      quad.source.xy = vec2(0);
    }
  `,
  fragment: /* glsl */ `
    flat in vec3 quadShape;
    flat in vec4 quadStroke;

    // As shareInBox, where each corner is a quarter of an ellipse.
    float shareInRoundBox(vec2 at, vec2 halfSize, vec2 radii, vec2 pixel) {
      vec2 inCorner = abs(at) - halfSize + radii;
      if (min(min(inCorner.x, inCorner.y), min(radii.x, radii.y)) <= 0.) {
        return shareInBox(at, halfSize, pixel);
      }
      // How far out it is, where 1 is the edge, and how much that grows in one pixel.
      float reach = length(inCorner / radii);
      float slope = length(inCorner / (radii * radii) * pixel) / reach;
      return min(clamp(.5 + (1. - reach) / slope, 0., 1.), shareInBox(at, halfSize, pixel));
    }

    vec4 material() {
      vec2 pixel = pixelSize();
      if ((quadSlot & ${SLOT_BITS}) != ${SHAPE}) return readPixel() * quadColor;
      vec2 halfSize = quadFrame.zw * .5;
      vec2 at = quadUv - halfSize;
      bool isEllipse = quadShape.x < 0.;
      vec2 radii = isEllipse ? halfSize : vec2(min(quadShape.x, min(halfSize.x, halfSize.y)));
      float inside = shareInRoundBox(at, halfSize, radii, pixel);
      float line = quadShape.y;
      float onLine = 0.;
      if (line > 0.) {
        // Where the middle of the line turns sharply, so does its outer edge.
        onLine = radii.x > line * .5 ? inside : shareInBox(at, halfSize, pixel);
        onLine -= shareInRoundBox(at, halfSize - line, radii - line, pixel);
      }
      vec4 stroke = quadStroke * max(onLine, 0.);
      return (stroke + quadColor * inside * (1. - stroke.a)) * quadShape.z;
    }
  `,
});

const MATERIAL = /* @__PURE__ */ shapeMaterial();
/** Working space for one call. */
const quad = /* @__PURE__ */ new Matrix();

/** Draws `box` as one piece with round corners. False on Canvas 2D, which needs a path. */
export function drawOnGpu(
  shape: Pick<Shape, 'fill' | 'stroke' | 'lineWidth'>,
  cornerRadius: number,
  renderer: Renderer,
  box: Readonly<Rect> = renderer.box,
): boolean {
  const surface = renderer.surface as GpuSurface;
  if (!surface.gpu) return false;
  const { state } = renderer;
  if (!(box.width > 0 && box.height > 0 && renderer.isVisible(box))) return true;
  const { palette } = surface.gpu;
  const fill = palette.get(shape.fill ? renderer.color(shape.fill) : '#0000');
  const stroke = shape.stroke ? palette.get(renderer.color(shape.stroke)) : undefined;
  placeRect(placeContext(state.matrix, quad), box, quad);
  const batch = surface.open(state);
  const at = batch.add(quad, SHAPE, box, fill, state);
  batch.material = MATERIAL;
  batch.floats[at + 6] = state.alpha;
  batch.floats[at + 7] = fill.alpha;
  batch.floats[at + 8] = cornerRadius;
  batch.floats[at + 9] = stroke ? Math.min(shape.lineWidth, box.width / 2, box.height / 2) : 0;
  batch.integers[at + 13] = stroke ? stroke.color | (Math.round(stroke.alpha * 255) << 24) : 0;
  renderer.drawCount++;
  return true;
}
