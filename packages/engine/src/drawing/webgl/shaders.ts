// One program draws everything. Each quad is an instance, whose numbers `Batch.add` writes.
// The build takes the comments and spaces out of each template that is marked as GLSL.

import { TEXTURE_SLOTS } from './program.js';

/** The 32-bit numbers of one quad: twelve floats, then two colors. */
export const WORDS = 14;
/** Added to a slot's number, this has the shader mix neighboring texels. */
export const SMOOTH = 128;
/** A turned clip inside this many others cuts only along its upright bounds. */
export const MAX_TURNED_CLIPS = 8;

const PRELUDE = /* glsl */ `#version 300 es
  precision highp float;

  // xy: the bitmap's size in pixels.
  // z: 1 on a texture, and -1 on the screen, whose rows run upward.
  // w: 1 for a blend mode that also changes the pixels outside the quad, or else 0.
  uniform vec4 screen;
  // x: how many turned clips there are.
  // y: 1 when a swarm is drawn, or else 0.
  uniform vec2 counts;

  // How many pixels lie between a quad's opposite sides, given the map to its unit square.
  vec2 sizeOf(mat2 toUnit) {
    mat2 rows = transpose(toUnit);
    return 1. / vec2(length(rows[0]), length(rows[1]));
  }
`;

/** What the vertex shader hands to each pixel of a quad. */
const quadVariables = (direction: 'in' | 'out'): string => /* glsl */ `
  // From the bitmap, counted from the quad's origin, to its unit square.
  flat ${direction} mat2 toQuad;
  // xy: its first corner on the bitmap. z: its alpha. w: the gain of its color.
  flat ${direction} vec4 origin;
  // The rectangle that it shows, in texels. With no width, the quad is a triangle.
  flat ${direction} vec4 source;
  // rgb: what its color is multiplied by. a: its texture's slot, and whether that is smoothed.
  flat ${direction} vec4 shade;
  // rgb: a color to lay over it. a: how much of that.
  flat ${direction} vec4 cover;
  // Its size in pixels if its edges are soft, or else 0.
  flat ${direction} vec2 softSize;
`;

export const VERTEX_SHADER = /* glsl */ `${PRELUDE}${quadVariables('out')}
  // xy: the quad's top side on the bitmap. zw: its left side.
  layout(location = 0) in vec4 inAxes;
  layout(location = 1) in vec4 inOrigin;
  layout(location = 2) in vec4 inSource;
  layout(location = 3) in vec4 inShade;
  layout(location = 4) in vec4 inCover;

  // The words of one whole quad, in pairs, for each look of a swarm.
  uniform ivec2 looks[${(TEXTURE_SLOTS * WORDS) / 2}];

  vec4 unpackColor(int bytes) {
    return vec4((ivec4(bytes) >> ivec4(0, 8, 16, 24)) & 255) / 255.;
  }

  // A swarm's quads end after their alpha, with the index of the look that gives the rest.
  void readLook() {
    int first = int(inOrigin.w) * ${WORDS / 2};
    origin.zw = intBitsToFloat(looks[first + 3]) * vec2(inOrigin.z, 1);
    source = intBitsToFloat(ivec4(looks[first + 4], looks[first + 5]));
    shade = unpackColor(looks[first + 6].x);
    cover = unpackColor(looks[first + 6].y);
  }

  // Rounds an upright quad's edges as the renderer does, never to less than a pixel.
  void snap(inout vec4 axes) {
    origin.xy = floor(inOrigin.xy + .5001);
    axes.xw = floor(inOrigin.xy + inAxes.xw + .5001) - origin.xy;
    axes.xw += max(abs(sign(inAxes.xw)) - abs(axes.xw), 0.);
  }

  void main() {
    bool isSwarm = counts.y > 0.;
    bool isUnbounded = screen.w > 0.;
    vec4 axes = inAxes;
    origin = inOrigin;
    source = inSource;
    shade = inShade;
    cover = inCover;
    if (isSwarm) {
      readLook();
      if (axes.yz == vec2(0)) snap(axes);
    }
    toQuad = inverse(mat2(axes));

    // A triangle repeats its third corner in place of a fourth.
    bool isTriangle = source.z <= 0.;
    int index = min(gl_VertexID, isTriangle ? 2 : 3);
    vec2 corner = vec2(index & 1, index >> 1);

    bool isSlanted = axes.x * axes.y != 0.;
    softSize = !isTriangle && (isSlanted || isUnbounded) ? sizeOf(toQuad) : vec2(0);

    // From 0 to 1 across the bitmap, all of which an unbounded blend mode covers.
    vec2 place = corner;
    if (!isUnbounded) {
      // Soft edges reach half a pixel further.
      if (softSize.x > 0.) corner += (corner - .5) / softSize;
      place = (origin.xy + mat2(axes) * corner) / screen.xy;
    }
    gl_Position = vec4((place * 2. - 1.) * vec2(1, screen.z), 0, 1);
  }
`;

/** GLSL picks from an array of textures only by a constant, so each slot needs a case. */
const slotCase = (slot: number): string => /* glsl */ `
  case ${slot}:
    color = textureLod(textures[${slot}], texel / vec2(textureSize(textures[${slot}], 0)), 0.);
    break;
`;

export const FRAGMENT_SHADER = /* glsl */ `${PRELUDE}${quadVariables('in')}
  uniform sampler2D textures[${TEXTURE_SLOTS}];
  // For each turned clip, the map from the bitmap to its unit square.
  uniform mat3x2 clips[${MAX_TURNED_CLIPS}];
  // With its alpha multiplied in.
  out vec4 color;

  // The share of a pixel that lies in the unit square, whose size in pixels is given.
  float coverage(vec2 at, vec2 size) {
    vec2 share = clamp(min(at * size + .5, 1.) - max((at - 1.) * size + .5, 0.), 0., 1.);
    return share.x * share.y;
  }

  void main() {
    vec2 pixel = gl_FragCoord.xy;
    if (screen.z < 0.) pixel.y = screen.y - pixel.y;
    // Worked out from the pixel's own center, so it is exact however the GPU rounds the corners.
    vec2 at = toQuad * (pixel - origin.xy);

    // Reads stay half a texel inside the frame, so nothing bleeds in from its sheet.
    vec2 middle = source.zw * .5;
    vec2 texel = source.xy + clamp(at * source.zw, min(middle, .5), max(middle, source.zw - .5));
    // Unless it is smooth, it reads the middle of a texel: on a boundary the earlier, as Canvas does.
    int slot = int(shade.a * 255. + .5);
    if (slot < ${SMOOTH}) texel = floor(texel - .002) + .5;

    // A plain fill has a slot past the last, and stays white until it is shaded.
    color = vec4(1);
    switch (slot & ${SMOOTH - 1}) {
      ${Array.from({ length: TEXTURE_SLOTS }, (_, slot) => slotCase(slot)).join('')}
    }

    vec3 shaded = min(color.rgb * shade.rgb * origin.w, color.a);
    color.rgb = mix(shaded, cover.rgb * color.a, cover.a);
    color *= origin.z;

    if (softSize.x > 0.) color *= coverage(at, softSize);
    for (int i = 0; i < int(counts.x); i++) {
      color *= coverage(clips[i] * vec3(pixel, 1), sizeOf(mat2(clips[i])));
    }
  }
`;
