import * as GL from './constants.js';

/** The factors for what is drawn and what lies behind, and 1 if it also acts outside the shape. */
export type Blend = readonly [source: number, behind: number, isUnbounded?: 1];

export const BLENDS: Readonly<Partial<Record<string, Blend>>> = {
  'source-over': [GL.ONE, GL.ONE_MINUS_SRC_ALPHA],
  lighter: [GL.ONE, GL.ONE],
  screen: [GL.ONE, GL.ONE_MINUS_SRC_COLOR],
  multiply: [GL.DST_COLOR, GL.ONE_MINUS_SRC_ALPHA],
  'source-atop': [GL.DST_ALPHA, GL.ONE_MINUS_SRC_ALPHA],
  'destination-over': [GL.ONE_MINUS_DST_ALPHA, GL.ONE],
  'destination-out': [GL.ZERO, GL.ONE_MINUS_SRC_ALPHA],
  xor: [GL.ONE_MINUS_DST_ALPHA, GL.ONE_MINUS_SRC_ALPHA],
  'destination-in': [GL.ZERO, GL.SRC_ALPHA, 1],
  'destination-atop': [GL.ONE_MINUS_DST_ALPHA, GL.SRC_ALPHA, 1],
  'source-in': [GL.DST_ALPHA, GL.ZERO, 1],
  'source-out': [GL.ONE_MINUS_DST_ALPHA, GL.ZERO, 1],
  copy: [GL.ONE, GL.ZERO, 1],
};
