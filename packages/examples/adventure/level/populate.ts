import type { Entity, MapObject } from 'waggle-engine';
import { Bat } from '../enemies/bat.js';
import { Moth } from '../enemies/moth.js';
import { Prowler } from '../enemies/prowler.js';
import { Beacon } from '../things/beacon.js';
import { Campfire } from '../things/campfire.js';
import { Friend } from '../things/friend.js';
import { Gate } from '../things/gate.js';
import { Pickup } from '../things/pickup.js';
import type { World } from './world.js';

/** Brings the map's objects to life, but for those that the player is done with. */
export function populate(world: World): void {
  const { progress, assets } = world.game;
  const add = (entity: Entity): Entity => world.scope.stage.add(entity);
  const isLeft = ({ name }: MapObject): boolean => !progress.hasFound(name);

  assets.map.spawn({
    friend: (object) => add(new Friend(object, world)),
    campfire: (object) => add(new Campfire(object, world)),
    beacon: (object) => add(new Beacon(object, world)),
    gate: (object) => (progress.hasSpent('key') ? undefined : add(new Gate(object, world))),
    pickup: (object) => (isLeft(object) ? add(new Pickup(object, world)) : undefined),
    prowler: (object) => add(new Prowler(object, world)),
    bat: (object) => world.bats.add(new Bat(object, world)),
    moth: (object) => (isLeft(object) ? add(new Moth(object, world)) : undefined),
  });
}
