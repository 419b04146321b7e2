// An ordinary move among shapes: slide, bounce or stop at each solid in the way.

import { axisOf } from '../edges.js';
import { MAX_LEGS } from '../mover.js';
import type { Escape } from './escape.js';
import { UPRIGHT } from './hit.js';
import type { Traveler } from './traveler.js';

/** Takes from the rest of the move what leads into the surface that was hit, once or twice. */
export function deflect({ sweep, hit }: Traveler, isBounce: boolean): void {
  const { position, goal } = sweep;
  const { normal } = hit;
  if (normal[0] === 0 || normal[1] === 0) {
    // As for boxes, the other axis ends exactly where a free move would.
    const axis = axisOf(hit.side(UPRIGHT));
    if (isBounce) sweep.reflect(axis);
    else sweep.halt(axis);
    return;
  }
  const into = (goal[0]! - position[0]!) * normal[0]! + (goal[1]! - position[1]!) * normal[1]!;
  for (let axis = 0; axis < 2; axis++) {
    goal[axis]! -= normal[axis]! * Math.min(0, into) * (isBounce ? 2 : 1);
    sweep.updateEdges(axis);
  }
}

export function slide(traveler: Traveler, escape: Escape, distance: readonly number[]): void {
  const { sweep, hit } = traveler;
  const { position, goal } = sweep;
  let headingX = distance[0]!;
  let headingY = distance[1]!;
  sweep.aim(distance);
  for (let leg = 0; leg < MAX_LEGS; leg++) {
    traveler.look();
    if (leg === 0 && traveler.startsInSolid) {
      escape.run();
      sweep.aim(distance);
      traveler.look();
    }
    traveler.advance();
    if (!hit.body) return;
    const response = traveler.responseTo(hit.body);
    if (response === 'stop') return;
    deflect(traveler, response === 'bounce');
    const restX = goal[0]! - position[0]!;
    const restY = goal[1]! - position[1]!;
    if (response === 'bounce') {
      headingX = restX;
      headingY = restY;
    } else if (restX * headingX + restY * headingY <= 0) {
      // A slide that turned against the move would only rock to and fro in a hollow.
      return;
    }
  }
}
