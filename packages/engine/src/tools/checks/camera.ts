import type { Camera } from '../../core/index.js';

/** Not `zoom`, whose setter refuses NaN. */
const NUMBERS = ['x', 'y', 'rotation'] as const;

/** The name of the camera's first number that is NaN, if any. */
export function findCameraNaN(camera: Camera): string | undefined {
  return NUMBERS.find((field) => Number.isNaN(Number(camera[field])));
}
