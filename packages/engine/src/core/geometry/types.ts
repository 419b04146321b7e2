/** A position or a vector. y grows downward. */
export interface Point {
  /** Grows to the right. */
  x: number;
  /** Grows downward. */
  y: number;
}

/** A width and a height. */
export interface Size {
  /** The extent along x. */
  width: number;
  /** The extent along y. */
  height: number;
}

/** An upright box; `x`, `y` is its top left. */
export interface Rect extends Point, Size {}

/** A disc. The centre is spelled out because an entity's `x`, `y` is its top left. */
export interface Circle {
  /** The x of its center. */
  centerX: number;
  /** The y of its center. */
  centerY: number;
  /** From its center to its edge. */
  radius: number;
}

/** One of the four sides of a box. */
export type Side = 'left' | 'top' | 'right' | 'bottom';
