// Colors one pixel of a quad. `features.ts` says what the names after `#if` do.

import { mixing, type Blend } from './blend-modes.js';
import type { Material } from './material.js';
import { MAX_TURNED_CLIPS } from './output.js';
import { IS_SOFT, SLOT_BITS } from './quad-words.js';
import { shared } from './vertex-shader.js';

/** The most reads along each side of a pixel of shrunk art. */
const MAX_READS = 8;

/** GLSL picks from an array of textures only by a constant, so each slot needs a case. */
const slotCase = (slot: number): string => /* glsl */ `
  case ${slot}:
    return textureLod(sheets[${slot}], texel * sheetSizes[${slot}].zw, level);
`;

const reading = (slots: number): string => /* glsl */ `
  uniform sampler2D sheets[${slots}];

  vec4 readTexel(vec2 texel, float level) {
    switch (quadSlot & ${SLOT_BITS}) {
      ${Array.from({ length: slots }, (_, slot) => slotCase(slot)).join('')}
    }
    // A plain fill is white until it is colored.
    return vec4(1);
  }

  // Stays half a texel inside the frame, so that nothing bleeds in from its sheet.
  vec4 readFrame(vec2 texel, float level) {
    #if FRAMES
      vec2 inset = min(vec2(exp2(level)), quadFrame.zw - quadFrame.xy) * .5;
      texel = clamp(texel, quadFrame.xy + inset, quadFrame.zw - inset);
    #endif
    return readTexel(texel, level);
  }

  vec4 readPixel() {
    #if SHRINKING
      // What the mipmap has not averaged yet is read on a grid across the pixel, two texels apart.
      vec2 reads = clamp(ceil(quadShrink.xy / exp2(quadShrink.z + 1.)), 1., ${MAX_READS}.);
      vec4 sum = vec4(0);
      for (float y = .5; y < reads.y; y++) {
        for (float x = .5; x < reads.x; x++) {
          sum += readFrame(quadUv + (vec2(x, y) / reads - .5) * quadShrink.xy, quadShrink.z);
        }
      }
      return sum / (reads.x * reads.y);
    #else
      return readFrame(quadUv, 0.);
    #endif
  }
`;

const COVERAGE = /* glsl */ `
  // The size of this pixel in texels.
  vec2 pixelSize() {
    mat2 slopes = mat2(dFdx(quadUv), dFdy(quadUv));
    return max(sqrt(slopes[0] * slopes[0] + slopes[1] * slopes[1]), 1e-9);
  }

  // The share of a pixel that lies in a box. The first is its place from the middle of the box.
  float shareInBox(vec2 at, vec2 halfSize, vec2 pixel) {
    vec2 share = min((halfSize - at) / pixel, .5) + min((halfSize + at) / pixel, .5);
    return max(share.x, 0.) * max(share.y, 0.);
  }

  #if TURNED_CLIPS
    // For each, the map from the bitmap to its unit square.
    uniform mat3x2 turnedClips[${MAX_TURNED_CLIPS}];
    uniform int turnedClipCount;

    float shareInClips() {
      vec3 place = vec3(gl_FragCoord.xy, 1);
      if (bitmapSize.z < 0.) place.y = bitmapSize.y - place.y;
      float share = 1.;
      for (int i = 0; i < turnedClipCount; i++) {
        mat3x2 clip = turnedClips[i];
        vec2 pixel = sqrt(clip[0] * clip[0] + clip[1] * clip[1]);
        share *= shareInBox(clip * place - .5, vec2(.5), pixel);
      }
      return share;
    }
  #endif
`;

const PLAIN = /* glsl */ `
  vec4 material() {
    return readPixel() * quadColor;
  }
`;

export const fragmentShader = (
  slots: number,
  { mix }: Blend,
  material?: Material,
): string => /* glsl */ `
  ${shared('in')}
  ${reading(slots)}
  ${COVERAGE}
  ${mix ? mixing(mix) : ''}
  vec4 material();
  // With its alpha multiplied in.
  out vec4 quadResult;

  void main() {
    vec4 result = material();
    #if COVERS
      result.rgb = mix(min(result.rgb, result.a), quadCover.rgb * result.a, quadCover.a);
    #endif

    #if SOFT_EDGES
      #if FRAMES
        vec4 frame = quadFrame;
      #else
        vec4 frame = vec4(0, 0, sheetSizes[quadSlot & ${SLOT_BITS}].xy);
      #endif
      vec2 halfSize = (frame.zw - frame.xy) * .5;
      float share = shareInBox(quadUv - frame.xy - halfSize, halfSize, pixelSize());
      if ((quadSlot & ${IS_SOFT}) > 0) result *= share;
    #endif
    #if TURNED_CLIPS
      result *= shareInClips();
    #endif
    quadResult = ${mix ? 'mixWithBackdrop(result)' : 'result'};
  }

  ${material?.fragment ?? PLAIN}
`;
