// One program draws everything. Each quad is an instance, whose numbers `Batch.add` writes.
// A minifier leaves strings alone, so the shaders' lines are joined here and explained outside them.

import { TEXTURE_SLOTS } from './program.js';

/** The 32-bit numbers of one quad: twelve floats, then two colors. */
export const WORDS = 14;
/** Added to a slot's number, this has the shader mix neighboring texels. */
export const SMOOTH = 128;
/** A turned clip inside this many others cuts only along its upright bounds. */
export const MAX_TURNED_CLIPS = 8;

const SHARED =
  '#version 300 es\nprecision highp float;' +
  // The bitmap's size, 1 or -1 for the way that y runs, and 1 for a blend mode that also changes
  // the pixels outside the quad.
  'uniform vec4 screen;' +
  // How many turned clips there are, and how many swarms: 1 or 0.
  'uniform vec2 counts;' +
  // How many pixels lie between a quad's opposite sides, given the map to its unit square.
  'vec2 sizeOf(mat2 m){m=transpose(m);return 1./vec2(length(m[0]),length(m[1]));}';

/** The quad's numbers, as the vertex shader passes them on. Its size is 0 if its edges are hard. */
const QUAD = 'flat $ mat2 toQuad;flat $ vec4 origin,source,shade,cover;flat $ vec2 size;';

export const VERTEX_SHADER =
  SHARED +
  QUAD.replaceAll('$', 'out') +
  // The axes; the origin, alpha and gain; the source; the color and slot; the cover.
  [0, 1, 2, 3, 4].map((i) => `layout(location=${i})in vec4 a${i};`).join('') +
  // A swarm's quads end after their alpha, with an index into these: one whole quad for each look.
  `uniform ivec2 looks[${(TEXTURE_SLOTS * WORDS) / 2}];` +
  'void main(){vec4 axes=a0;origin=a1;source=a2;shade=a3;cover=a4;' +
  'int i=int(a1.w)*7;if(counts.y>0.){origin.zw=intBitsToFloat(looks[i+3])*vec2(a1.z,1);' +
  'source=intBitsToFloat(ivec4(looks[i+4],looks[i+5]));' +
  'shade=vec4(looks[i+6].xxxx>>ivec4(0,8,16,24)&255)/255.;' +
  'cover=vec4(looks[i+6].yyyy>>ivec4(0,8,16,24)&255)/255.;' +
  // They are snapped here, as the renderer snaps the others: never to less than a pixel.
  'if(axes.yz==vec2(0)){origin.xy=floor(a1.xy+.5001);' +
  'axes.xw=floor(a1.xy+axes.xw+.5001)-origin.xy;axes.xw+=max(abs(sign(a0.xw))-abs(axes.xw),0.);}}' +
  'toQuad=inverse(mat2(axes));' +
  // A source with no width makes it a triangle.
  'i=min(gl_VertexID,source.z>0.?3:2);vec2 corner=vec2(i&1,i>>1);' +
  // A slanted quad has soft edges, for which it grows by half a pixel.
  'size=source.z>0.&&(axes.x*axes.y!=0.||screen.w>0.)?sizeOf(toQuad):vec2(0);' +
  'if(screen.w<1.)corner=(origin.xy+mat2(axes)*(size.x>0.?corner+(corner-.5)/size:corner))/screen.xy;' +
  'gl_Position=vec4((corner*2.-1.)*vec2(1,screen.z),0,1);}';

const readSlot = (i: number): string =>
  `case ${i}:color=textureLod(textures[${i}],texel/vec2(textureSize(textures[${i}],0)),0.);break;`;

export const FRAGMENT_SHADER =
  SHARED +
  QUAD.replaceAll('$', 'in') +
  `uniform sampler2D textures[${TEXTURE_SLOTS}];out vec4 color;` +
  `uniform mat3x2 clips[${MAX_TURNED_CLIPS}];` +
  // The share of a pixel that lies in the unit square.
  'float inside(vec2 at,vec2 size){' +
  'at=clamp(min(at*size+.5,1.)-max((at-1.)*size+.5,0.),0.,1.);return at.x*at.y;}' +
  'void main(){vec2 pixel=vec2(gl_FragCoord.x,screen.z>0.?gl_FragCoord.y:screen.y-gl_FragCoord.y),' +
  // Worked out from the pixel's own center, so it is exact however the GPU rounds the corners.
  'at=toQuad*(pixel-origin.xy),' +
  // Reads stay half a texel inside the frame, so nothing bleeds in from its sheet.
  'texel=source.xy+clamp(at*source.zw,min(source.zw*.5,.5),max(source.zw*.5,source.zw-.5));' +
  // Unless it is smooth, it reads the middle of a texel: on a boundary the earlier, as Canvas does.
  `int i=int(shade.a*255.+.5);if(i<${SMOOTH})texel=floor(texel-.002)+.5;` +
  `color=vec4(1);switch(i&${SMOOTH - 1}){${[...Array(TEXTURE_SLOTS).keys()].map(readSlot).join('')}}` +
  'color.rgb=mix(min(color.rgb*shade.rgb*origin.w,color.a),cover.rgb*color.a,cover.a);' +
  'color*=origin.z;if(size.x>0.)color*=inside(at,size);' +
  'for(i=0;i<int(counts.x);i++)color*=inside(clips[i]*vec3(pixel,1),sizeOf(mat2(clips[i])));}';
