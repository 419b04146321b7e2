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
}

export const BLENDS: Readonly<Partial<Record<string, Blend>>> = {
  'source-over': { source: 'ONE', behind: 'ONE_MINUS_SRC_ALPHA' },
  lighter: { source: 'ONE', behind: 'ONE' },
  screen: { source: 'ONE', behind: 'ONE_MINUS_SRC_COLOR' },
  multiply: { source: 'DST_COLOR', behind: 'ONE_MINUS_SRC_ALPHA' },
  'source-atop': { source: 'DST_ALPHA', behind: 'ONE_MINUS_SRC_ALPHA' },
  'destination-over': { source: 'ONE_MINUS_DST_ALPHA', behind: 'ONE' },
  'destination-out': { source: 'ZERO', behind: 'ONE_MINUS_SRC_ALPHA' },
  xor: { source: 'ONE_MINUS_DST_ALPHA', behind: 'ONE_MINUS_SRC_ALPHA' },
  'destination-in': { source: 'ZERO', behind: 'SRC_ALPHA', isUnbounded: true },
  'destination-atop': { source: 'ONE_MINUS_DST_ALPHA', behind: 'SRC_ALPHA', isUnbounded: true },
  'source-in': { source: 'DST_ALPHA', behind: 'ZERO', isUnbounded: true },
  'source-out': { source: 'ONE_MINUS_DST_ALPHA', behind: 'ZERO', isUnbounded: true },
  copy: { source: 'ONE', behind: 'ZERO', isUnbounded: true },
};
