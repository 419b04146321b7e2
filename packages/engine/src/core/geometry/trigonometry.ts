// `Math.sin`, `cos` and `atan2` differ in their last bits from one JavaScript engine to the next,
// which is enough to send a replay off course. These use only operations that IEEE 754 defines
// exactly, so they give the same bits everywhere.

// π/2 in two parts. The first has 33 bits, so multiplying it by a count of quarter turns is exact.
const QUARTER_TURN_HIGH = 1.5707963267341256;
const QUARTER_TURN_LOW = 6.077100506506192e-11;
const EXACT_ANGLE_LIMIT = 1e6;

const TAN_OF_EIGHTH_PI = 0.41421356237309503;

/** The sine of `angle` plus a whole number of quarter turns. */
function shiftedSine(angle: number, shift: number): number {
  // Past the limit, the error of this remainder is less than the gap between neighbouring angles.
  if (Math.abs(angle) > EXACT_ANGLE_LIMIT) angle %= 2 * Math.PI;
  const turns = Math.round(angle / QUARTER_TURN_HIGH);
  const rest = angle - turns * QUARTER_TURN_HIGH - turns * QUARTER_TURN_LOW;
  const quadrant = turns + shift;
  const isCosine = quadrant & 1;

  // The Taylor series of either function, from its smallest term up.
  let sum = 1;
  for (let power = 17 - isCosine; power > 1; power -= 2) {
    sum = 1 - (sum * rest * rest) / (power * (power - 1));
  }
  if (!isCosine) sum *= rest;
  return quadrant & 2 ? -sum : sum;
}

/** `Math.sin` with the same result in every browser and in Node. `angle` is in radians. */
export function sin(angle: number): number {
  return angle === 0 ? angle : shiftedSine(angle, 0);
}

/** `Math.cos` with the same result in every browser and in Node. `angle` is in radians. */
export function cos(angle: number): number {
  return shiftedSine(angle, 1);
}

/** The arc tangent of a slope from 0 to 1. */
function atanOfGentleSlope(slope: number): number {
  // The series converges slowly near 1, so those slopes are measured from the diagonal.
  const nearDiagonal = slope > TAN_OF_EIGHTH_PI;
  const rest = nearDiagonal ? (slope - 1) / (slope + 1) : slope;
  let sum = 0;
  for (let power = 41; power > 0; power -= 2) sum = 1 / power - sum * rest * rest;
  return (nearDiagonal ? Math.PI / 4 : 0) + sum * rest;
}

function hasMinusSign(value: number): boolean {
  return value < 0 || Object.is(value, -0);
}

/**
 * `Math.atan2` with the same result in every browser and in Node: the direction of the vector
 * (`x`, `y`) in radians, from -π to π. 0 points right and π/2 points down.
 */
export function atan2(y: number, x: number): number {
  const rise = Math.abs(y);
  const run = Math.abs(x);
  let angle: number;
  if (rise === run) angle = rise === 0 ? 0 : Math.PI / 4;
  else if (rise < run) angle = atanOfGentleSlope(rise / run);
  else angle = Math.PI / 2 - atanOfGentleSlope(run / rise);
  if (hasMinusSign(x)) angle = Math.PI - angle;
  return hasMinusSign(y) ? -angle : angle;
}
