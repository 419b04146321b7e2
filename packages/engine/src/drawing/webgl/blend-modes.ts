type Factor = Extract<
  keyof WebGL2RenderingContext,
  'ZERO' | 'ONE' | `${string}${'SRC' | 'DST'}_${string}`
>;

/** A blend mode as WebGL's factors for what is drawn and for what lies behind. */
export interface Blend {
  readonly source: Factor;
  readonly behind: Factor;
  /** True if it also changes what lies outside the shape. */
  readonly isUnbounded?: boolean;
  /** True if it shows the quad where nothing lies behind, although its factors do not. */
  readonly fillsHoles?: boolean;
  /**
   * For a mode that no factors give: GLSL for the color where `top` meets `back`, after the W3C's
   * Compositing and Blending. The shader then reads a copy of what lies behind.
   */
  readonly mix?: string;
}

const OVER: Blend = { source: 'ONE', behind: 'ONE_MINUS_SRC_ALPHA' };

/** A context ignores a name that it does not know. */
export function blendOf(mode: string): Blend {
  return BLENDS[mode] ?? OVER;
}

const BLENDS: Readonly<Partial<Record<string, Blend>>> = {
  lighter: { source: 'ONE', behind: 'ONE' },
  screen: { source: 'ONE', behind: 'ONE_MINUS_SRC_COLOR' },
  multiply: { source: 'DST_COLOR', behind: 'ONE_MINUS_SRC_ALPHA', fillsHoles: true },
  'source-atop': { source: 'DST_ALPHA', behind: 'ONE_MINUS_SRC_ALPHA' },
  'destination-over': { source: 'ONE_MINUS_DST_ALPHA', behind: 'ONE' },
  'destination-out': { source: 'ZERO', behind: 'ONE_MINUS_SRC_ALPHA' },
  xor: { source: 'ONE_MINUS_DST_ALPHA', behind: 'ONE_MINUS_SRC_ALPHA' },
  // Not one of Canvas 2D's: as 'multiply', but what is empty stays empty.
  modulate: { source: 'DST_COLOR', behind: 'ONE_MINUS_SRC_ALPHA' },
  'destination-in': { source: 'ZERO', behind: 'SRC_ALPHA', isUnbounded: true },
  'destination-atop': { source: 'ONE_MINUS_DST_ALPHA', behind: 'SRC_ALPHA', isUnbounded: true },
  'source-in': { source: 'DST_ALPHA', behind: 'ZERO', isUnbounded: true },
  'source-out': { source: 'ONE_MINUS_DST_ALPHA', behind: 'ZERO', isUnbounded: true },
  copy: { source: 'ONE', behind: 'ZERO', isUnbounded: true },
  darken: { ...OVER, mix: 'min(top, back)' },
  lighten: { ...OVER, mix: 'max(top, back)' },
  difference: { ...OVER, mix: 'abs(top - back)' },
  exclusion: { ...OVER, mix: 'top + back - 2. * top * back' },
  overlay: { ...OVER, mix: 'hardLight(back, top)' },
  'hard-light': { ...OVER, mix: 'hardLight(top, back)' },
  'soft-light': { ...OVER, mix: 'softLight(top, back)' },
  'color-dodge': { ...OVER, mix: 'min(back / max(1. - top, 1e-6), 1.)' },
  'color-burn': { ...OVER, mix: '1. - min((1. - back) / max(top, 1e-6), 1.)' },
  hue: { ...OVER, mix: 'withLightOf(back, withSaturationOf(back, top))' },
  saturation: { ...OVER, mix: 'withLightOf(back, withSaturationOf(top, back))' },
  color: { ...OVER, mix: 'withLightOf(back, top)' },
  luminosity: { ...OVER, mix: 'withLightOf(top, back)' },
};

/** The part of the fragment shader for a mode that has a `mix`. */
export const mixing = (mix: string): string => /* glsl */ `
  // A copy of what lies behind the quad, and where that starts.
  uniform sampler2D backdrop;
  uniform ivec2 backdropCorner;

  vec3 hardLight(vec3 top, vec3 back) {
    return mix(2. * top * back, 1. - 2. * (1. - top) * (1. - back), step(.5, top));
  }

  vec3 softLight(vec3 top, vec3 back) {
    vec3 lifted = mix(((16. * back - 12.) * back + 4.) * back, sqrt(back), step(.25, back));
    return back + (2. * top - 1.) * mix(back * (1. - back), lifted - back, step(.5, top));
  }

  // Its weakest channel, and its strongest.
  vec2 channelRange(vec3 rgb) {
    return vec2(min(min(rgb.r, rgb.g), rgb.b), max(max(rgb.r, rgb.g), rgb.b));
  }

  vec3 withSaturationOf(vec3 model, vec3 rgb) {
    vec2 wanted = channelRange(model);
    vec2 range = channelRange(rgb);
    return (rgb - range.x) * (wanted.y - wanted.x) / max(range.y - range.x, 1e-4);
  }

  vec3 withLightOf(vec3 model, vec3 rgb) {
    vec3 weights = vec3(.3, .59, .11);
    float light = dot(model, weights);
    vec3 fromGray = rgb - dot(rgb, weights);
    // It moves toward gray until every channel lies between 0 and 1.
    vec2 room = vec2(light, 1. - light) / max(abs(channelRange(fromGray)), 1e-6);
    return light + fromGray * min(min(room.x, room.y), 1.);
  }

  vec4 mixWithBackdrop(vec4 drawn) {
    vec4 behind = texelFetch(backdrop, ivec2(gl_FragCoord.xy) - backdropCorner, 0);
    vec3 top = min(drawn.rgb / max(drawn.a, 1e-6), 1.);
    vec3 back = min(behind.rgb / max(behind.a, 1e-6), 1.);
    return vec4(mix(top, ${mix}, behind.a), 1) * drawn.a;
  }
`;
