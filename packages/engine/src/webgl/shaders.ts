// One program draws everything. Each quad is an instance, whose numbers `Batch.add` writes.

import { TEXTURE_SLOTS } from './program.js';

/** A turned clip inside this many others cuts only along its upright bounds. */
export const MAX_TURNED_CLIPS = 8;

// `screen` is the bitmap's width and height, 1 or -1 for the way that y runs, and 1 for a blend
// mode that also changes the pixels outside the quad. A source with no width makes it a triangle.
export const VERTEX_SHADER = `#version 300 es
layout(location=0) in vec4 axes;
layout(location=1) in vec4 originAlphaGain;
layout(location=2) in vec4 source;
layout(location=3) in vec4 colorAndSlot;
layout(location=4) in vec4 cover;
uniform highp vec4 screen;
flat out vec4 vToQuad, vOriginAlphaGain, vSource, vColorAndSlot, vCover;
flat out vec2 vSize;
void main() {
  mat2 toBitmap = mat2(axes);
  mat2 toQuad = inverse(toBitmap);
  bool isTriangle = source.z == 0.;
  int index = min(gl_VertexID, isTriangle ? 2 : 3);
  vec2 corner = vec2(index & 1, index >> 1);
  vec2 size = 1. / vec2(length(vec2(toQuad[0].x, toQuad[1].x)), length(vec2(toQuad[0].y, toQuad[1].y)));
  bool isSoft = !isTriangle && (axes.x * axes.y != 0. || screen.w > 0.);
  vec2 pixel = originAlphaGain.xy + toBitmap * (isSoft ? corner + (corner - .5) / size : corner);
  vec2 place = screen.w > 0. ? corner : pixel / screen.xy;
  gl_Position = vec4((place * 2. - 1.) * vec2(1, screen.z), 0, 1);
  vToQuad = vec4(toQuad[0], toQuad[1]);
  vOriginAlphaGain = originAlphaGain;
  vSource = source;
  vColorAndSlot = colorAndSlot;
  vCover = cover;
  vSize = isSoft ? size : vec2(0);
}`;

const samplingOf = (_: unknown, slot: number): string =>
  `case ${slot}: color = read(textures[${slot}], texel); break;`;

// A pixel's place in the quad is worked out from its own center, so it is exact however the GPU
// rounds the corners. Reads stay half a texel inside the frame, so nothing bleeds in from a sheet.
export const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D textures[${TEXTURE_SLOTS}];
uniform vec4 screen;
uniform mat3x2 clips[${MAX_TURNED_CLIPS}];
uniform int clipCount;
flat in vec4 vToQuad, vOriginAlphaGain, vSource, vColorAndSlot, vCover;
flat in vec2 vSize;
out vec4 color;
vec4 read(sampler2D picture, vec2 texel) {
  return textureLod(picture, texel / vec2(textureSize(picture, 0)), 0.);
}
float coverage(vec2 place, vec2 size) {
  vec2 inside = clamp(min(place * size + .5, 1.) - max((place - 1.) * size + .5, 0.), 0., 1.);
  return inside.x * inside.y;
}
void main() {
  vec2 pixel = vec2(gl_FragCoord.x, screen.z > 0. ? gl_FragCoord.y : screen.y - gl_FragCoord.y);
  vec2 place = mat2(vToQuad) * (pixel - vOriginAlphaGain.xy);
  int slot = int(vColorAndSlot.a * 255. + .5);
  vec2 texel = vSource.xy + clamp(place * vSource.zw, min(vSource.zw * .5, .5), max(vSource.zw - .5, vSource.zw * .5));
  if (slot < 128) texel = floor(texel - .002) + .5;
  color = vec4(1);
  switch (slot & 127) {${Array.from({ length: TEXTURE_SLOTS }, samplingOf).join('')}}
  color.rgb = mix(min(color.rgb * vColorAndSlot.rgb * vOriginAlphaGain.w, color.a), vCover.rgb * color.a, vCover.a);
  color *= vOriginAlphaGain.z;
  if (vSize.x > 0.) color *= coverage(place, vSize);
  for (int i = 0; i < clipCount; i++) {
    mat3x2 clip = clips[i];
    color *= coverage(clip * vec3(pixel, 1), 1. / vec2(length(vec2(clip[0].x, clip[1].x)), length(vec2(clip[0].y, clip[1].y))));
  }
}`;
