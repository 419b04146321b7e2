// WebGL's numbers for the factors of a blend.
const ZERO = 0;
const ONE = 1;
const ONE_MINUS_SOURCE = 0x301;
const SOURCE_ALPHA = 0x302;
const ONE_MINUS_SOURCE_ALPHA = 0x303;
const BEHIND_ALPHA = 0x304;
const ONE_MINUS_BEHIND_ALPHA = 0x305;
const BEHIND = 0x306;

/** The factors for what is drawn and what lies behind, and 1 if it also acts outside the shape. */
export type Blend = readonly [source: number, behind: number, isUnbounded?: 1];

export const BLENDS: Readonly<Partial<Record<string, Blend>>> = {
  'source-over': [ONE, ONE_MINUS_SOURCE_ALPHA],
  lighter: [ONE, ONE],
  screen: [ONE, ONE_MINUS_SOURCE],
  multiply: [BEHIND, ONE_MINUS_SOURCE_ALPHA],
  'source-atop': [BEHIND_ALPHA, ONE_MINUS_SOURCE_ALPHA],
  'destination-over': [ONE_MINUS_BEHIND_ALPHA, ONE],
  'destination-out': [ZERO, ONE_MINUS_SOURCE_ALPHA],
  xor: [ONE_MINUS_BEHIND_ALPHA, ONE_MINUS_SOURCE_ALPHA],
  'destination-in': [ZERO, SOURCE_ALPHA, 1],
  'destination-atop': [ONE_MINUS_BEHIND_ALPHA, SOURCE_ALPHA, 1],
  'source-in': [BEHIND_ALPHA, ZERO, 1],
  'source-out': [ONE_MINUS_BEHIND_ALPHA, ZERO, 1],
  copy: [ONE, ZERO, 1],
};
