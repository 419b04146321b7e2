// What other modules may use of this one. None of it is public.

export { Sheet } from './sheet.js';
export { entitiesUnder, isExposedAt } from './picking.js';
