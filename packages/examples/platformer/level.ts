import {
  AudioPlugin,
  CollisionWorld,
  ScenesPlugin,
  approach,
  defineSystem,
  keepState,
  sequence,
} from 'waggle-engine';
import type { Point, Scene, SceneScope, Tilemap } from 'waggle-engine';
import type { Assets } from './assets.js';
import type { Controls } from './controls.js';
import { Effects } from './effects.js';
import { Hero } from './hero.js';
import { Hud } from './hud.js';
import { addPauseMenu } from './pause.js';
import { addRewindKey } from './rewind.js';
import { Beetle } from './things/beetle.js';
import { Coin } from './things/coin.js';
import { Flag } from './things/flag.js';
import { Hive } from './things/hive.js';
import { Lift } from './things/lift.js';
import { Mushroom } from './things/mushroom.js';
import type { World } from './world.js';

/** Pixels of plain sky above the map, for a tall screen. */
const HEADROOM = 1000;
/** The camera looks this many pixels ahead of the hero, and swings over at this many a second. */
const LOOK_AHEAD = { distance: 24, speed: 70 };
/** Pixels. At the end it makes room for the results above the hero. */
const LOOK_UP = { inPlay: 16, atTheEnd: 56 };

/** One run from the start to the hive. Entering it again puts everything back. */
export function createLevel(assets: Assets, controls: Controls): Scene {
  const { map, atlas } = assets;
  return {
    enter(scope) {
      const world = {
        atlas,
        solids: createSolids(map, scope),
        effects: new Effects(scope, assets),
      };
      const hero = populate(map, world, controls);
      const hud = scope.hud.add(new Hud(assets, hero));
      const cameraOffset = followHero(scope, map, hero);
      addPauseMenu(scope);
      addRewindKey(scope, controls);

      sequence(scope, [
        { until: () => hero.state === 'won' },
        () => (cameraOffset.y = -LOOK_UP.atTheEnd),
        0.6,
        () => hud.showResults(),
        { until: () => controls.wasPressed('jump') },
        () => scope.engine.use(ScenesPlugin).switch(scope.scene, { fade: 0.6 }),
      ]);
    },

    update() {
      const audio = map.engine!.use(AudioPlugin);
      if (controls.wasPressed('mute')) audio.muted = !audio.muted;
    },
  };
}

/** Returns the way from the hero to the middle of the view, which can be changed. */
function followHero(scope: SceneScope, map: Tilemap, hero: Hero): Point {
  const { camera, time } = scope.engine;
  // Not `map.bounds`, which the offsets of the backdrops make larger than the level.
  const width = map.cells.width * map.tileWidth;
  const height = map.cells.height * map.tileHeight;
  camera.bounds = { x: 0, y: -HEADROOM, width, height: height + HEADROOM };

  const offset = keepState(scope, { x: 0, y: -LOOK_UP.inPlay });
  camera.follow(hero, { smoothing: 0.14, deadZone: { width: 8, height: 36 }, offset });
  const lookAhead = defineSystem([], () => {
    offset.x = approach(offset.x, hero.facing * LOOK_AHEAD.distance, LOOK_AHEAD.speed * time.dt);
  });
  scope.addSystem(lookAhead);
  return offset;
}

/** The tileset says which tiles slope or are one-way, and two layers say that their tiles are triggers. */
function createSolids(map: Tilemap, { signal }: SceneScope): CollisionWorld {
  const solids = new CollisionWorld();
  map.tileLayer('Ground').makeSolid(solids, { signal });
  map.tileLayer('Ladders').makeSolid(solids, { signal });
  map.tileLayer('Hazards').makeSolid(solids, { signal });
  map.objectLayer('Walls').makeSolid(solids, { signal });
  return solids;
}

/** Each new entity takes the place of its object's picture, or of the one from the last run. */
function populate(map: Tilemap, world: World, controls: Controls): Hero {
  map.spawn({
    lift: (object) => new Lift(object, map.object(Number(object.properties.to)), world),
    coin: (object) => new Coin(object, world),
    beetle: (object) => new Beetle(object, world),
    mushroom: (object) => new Mushroom(object, world),
    flag: (object) => new Flag(object, world),
    hive: (object) => new Hive(object, world),
    hero: (object) => new Hero(object, world, controls),
  });
  return map.entityOf(map.object('hero')) as Hero;
}
