// These kinds are told by their members. With `instanceof`, a game that has the overlay would ship
// them all, which is 13 kB.

import type { Entity } from '../../core/index.js';
import { isEngineComponent, placementOf } from '../../core/seams.js';
import type { Text } from '../../text/index.js';
import type { Light, Lighting } from '../../world/lighting/index.js';
import type { RichText } from '../../text/index.js';
import type { Viewport } from '../../drawing/views/index.js';

export function isText(entity: Entity): entity is Text | RichText {
  return 'shownLength' in entity && 'outlineColor' in entity;
}

export function isWidget(entity: Entity): boolean {
  return [...(placementOf(entity).components?.keys() ?? [])].some(
    (component) => isEngineComponent(component) && component.name === 'Behavior',
  );
}

export function isViewport(entity: Entity): entity is Viewport {
  return 'replacesMainView' in entity && 'camera' in entity;
}

export function isLight(entity: Entity): entity is Light {
  return 'cone' in entity && 'shadows' in entity;
}

export function isLighting(entity: Entity): entity is Lighting {
  return 'ambient' in entity && 'pixelSize' in entity;
}
