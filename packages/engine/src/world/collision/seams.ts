// What other folders may use of collision. None of it is public.

export type { Body } from './body.js';
export { traitsOf } from './collision-world.js';
export { eachEdge } from './each-edge.js';
export type { ColliderEdge } from './each-edge.js';
export { FORM } from './form.js';
export type { Form } from './form.js';
export { mix } from './recent.js';
export { convexParts, type Convex } from './shapes/convex.js';
export { createSolver } from './shapes/solver.js';
