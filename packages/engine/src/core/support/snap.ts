/**
 * The one rounding rule: the nearest bitmap pixel. The small bias keeps a position that sits on a
 * half, such as that of an entity under a following camera, from flickering on rounding errors.
 */
export function snap(position: number): number {
  return Math.floor(position + 0.5001);
}
