// Each quad is an instance of four corners. `quad-words.ts` says what its numbers mean, and
// `features.ts` what the names after `#if` do. The build takes the comments out of GLSL.

import { MAX_PLAIN_SHRINK } from './features.js';
import type { Material } from './material.js';
import { FILL, IS_SMOOTH, IS_SOFT, SHAPE, SLOT_BITS, TRIANGLE } from './quad-words.js';

/** What both shaders declare. The vertex shader hands each `quad…` to all of the quad's pixels. */
export const shared = (direction: 'in' | 'out'): string => /* glsl */ `
  precision highp float;
  precision highp int;

  // xy: the bitmap's size in pixels. z: 1 on a texture, and -1 on the screen, whose rows run upward.
  uniform vec3 bitmapSize;
  // For each slot: its texture's size, and one over that.
  uniform vec4 sheetSizes[${SHAPE + 1}];

  // This pixel's place on the sheet, in texels.
  ${direction} vec2 quadUv;
  // What the pixel is multiplied by.
  flat ${direction} vec4 quadColor;
  // Its slot and its flags.
  flat ${direction} int quadSlot;
  #if FRAMES
    // The left, top, right and bottom of what it shows, in texels.
    flat ${direction} vec4 quadFrame;
  #endif
  #if SHRINKING
    // xy: the texels across one pixel, or 0 if a single read will do. z: the mipmap to read.
    flat ${direction} vec3 quadShrink;
  #endif
  #if COVERS
    // A color to lay over it, and how much of that.
    flat ${direction} vec4 quadCover;
  #endif
`;

export const vertexShader = (material?: Material): string => /* glsl */ `
  ${shared('out')}
  layout(location = 0) in vec4 inSides;
  layout(location = 1) in vec4 inOrigin;
  layout(location = 2) in vec4 inSource;
  layout(location = 3) in vec4 inShade;
  layout(location = 4) in vec4 inCover;

  struct Quad {
    mat2 sides;
    vec2 origin;
    float alpha;
    float gain;
    vec4 source;
    vec4 shade;
    vec4 cover;
  };

  ${material?.vertex ?? ''}

  // The smallest mipmap that is sharp enough, and in which no texel is shared with another frame.
  float mipmapFor(vec4 source, vec2 sheetSize, vec2 texelsPerPixel) {
    float level = floor(log2(max(min(texelsPerPixel.x, texelsPerPixel.y), 1.)));
    if (source.zw == sheetSize) return level;
    ivec2 edges = ivec2(source.xy) | ivec2(source.zw) | ivec2(sheetSize);
    int bits = edges.x | edges.y;
    return min(level, round(log2(float(bits & -bits))));
  }

  void main() {
    Quad quad = Quad(mat2(inSides), inOrigin.xy, inOrigin.z, inOrigin.w, inSource, inShade, inCover);
    ${material ? 'adjust(quad);' : ''}
    quadSlot = int(quad.shade.a * 255. + .5);
    int slot = quadSlot & ${SLOT_BITS};
    quadColor = vec4(quad.shade.rgb * quad.gain, 1) * quad.alpha;
    #if COVERS
      quadCover = quad.cover;
    #endif
    #if FRAMES
      quadFrame = quad.source.xyxy + vec4(0, 0, quad.source.zw);
    #endif

    // How many pixels lie between opposite sides.
    vec2 lengths = vec2(length(quad.sides[0]), length(quad.sides[1]));
    vec2 size = abs(determinant(quad.sides)) / lengths.yx;
    vec2 texelsPerPixel = quad.source.zw / size;
    #if SHRINKING
      quadShrink = vec3(0);
      if (quadSlot >= ${IS_SMOOTH} && max(texelsPerPixel.x, texelsPerPixel.y) > ${MAX_PLAIN_SHRINK}.01) {
        float level = mipmapFor(quad.source, sheetSizes[slot].xy, texelsPerPixel);
        quadShrink = vec3(texelsPerPixel, level);
      }
    #endif

    // From 0 to 1 across the quad. A triangle repeats its third corner in place of a fourth.
    int index = min(gl_VertexID, slot == ${TRIANGLE} ? 2 : 3);
    vec2 corner = vec2(index & 1, index >> 1);
    #if UNBOUNDED
      if (slot != ${SHAPE}) quadSlot |= ${IS_SOFT};
      corner = inverse(quad.sides) * (corner * bitmapSize.xy - quad.origin);
    #else
      bool isSlanted = quad.sides[0].x * quad.sides[0].y != 0. || quad.sides[1].x * quad.sides[1].y != 0.;
      if (isSlanted && slot <= ${FILL}) quadSlot |= ${IS_SOFT};
      // A smoothed edge reaches half a pixel further.
      if ((quadSlot & ${IS_SOFT}) > 0 || slot == ${SHAPE}) corner += (corner - .5) / size;
      if (isSlanted && slot < ${FILL}) {
        // A GPU rounds corners, to a sixteenth of a pixel at worst. Done here, that shifts no texel.
        vec2 rounded = round((quad.origin + quad.sides * corner) * 16.) / 16.;
        corner = inverse(quad.sides) * (rounded - quad.origin);
      }
    #endif

    quadUv = quad.source.xy + corner * quad.source.zw;
    #if !UNBOUNDED
      // A pixel that lies between two unmixed texels takes the earlier, as on Canvas 2D.
      if (quadSlot < ${IS_SMOOTH} && slot < ${FILL}) quadUv -= min(texelsPerPixel * .01, .002);
    #endif
    vec2 place = (quad.origin + quad.sides * corner) / bitmapSize.xy;
    gl_Position = vec4((place * 2. - 1.) * vec2(1, bitmapSize.z), 0, 1);
  }
`;
