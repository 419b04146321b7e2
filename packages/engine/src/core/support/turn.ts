/** A whole circle, in radians. Working it out in a call to the canvas would allocate each time. */
export const TURN = Math.PI * 2;
