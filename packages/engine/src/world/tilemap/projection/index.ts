import type { Layout } from '../format/model.js';
import { isometric } from './isometric.js';
import { orthogonal } from './orthogonal.js';
import type { Projection } from './projection.js';
import { staggered } from './staggered.js';

export type { Edges, Projection } from './projection.js';

export function createProjection(layout: Layout): Projection {
  const { orientation } = layout;
  if (orientation === 'isometric') return isometric(layout);
  return orientation === 'staggered' || orientation === 'hexagonal'
    ? staggered(layout)
    : orthogonal(layout);
}
