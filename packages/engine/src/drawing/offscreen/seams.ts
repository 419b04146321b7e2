// What other modules may use of this one. None of it is public.

export { paintAsOne } from './as-one.js';
export { CanvasTarget, createTarget, editFrame, sizedScratch } from './target.js';
export {
  PerView,
  isDrawnOnce,
  isShownBy,
  lastingViewOf,
  oneOffView,
  oneOffViewOf,
  viewArea,
} from './per-view.js';
export { Pass, placeAsDrawn, seenArea } from './pass.js';
export { TargetPool, targetsOf } from './target-pool.js';
export { FONT_ARRIVED, FontArrivals } from './font-arrivals.js';
export { copiesOf } from './copies.js';
export { Recent } from './recent.js';
export { COVERS, INK, inkOf, type Inked } from './ink.js';
export { copyRect, grow, intersect, roundOut, unite } from './rects.js';
export { paintUpright } from './upright.js';
