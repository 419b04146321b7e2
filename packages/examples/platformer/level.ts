import { AudioPlugin, CollisionWorld, ScenesPlugin, approach, cutscene } from 'waggle-engine';
import type { Scene, SceneScope, Script, Tilemap } from 'waggle-engine';
import type { Assets } from './assets.js';
import type { Controls } from './controls.js';
import { Effects } from './effects.js';
import { Hero } from './hero.js';
import { Hud } from './hud.js';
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
  const cameraOffset = { x: 0, y: 0 };
  let hero: Hero;

  function* playToTheEnd(scope: SceneScope, hud: Hud): Script {
    yield () => hero.state === 'won';
    cameraOffset.y = -LOOK_UP.atTheEnd;
    yield 0.6;
    yield hud.showResults();
    yield () => controls.wasPressed('jump');
    scope.engine.use(ScenesPlugin).switch(scope.scene, { fade: 0.6 });
  }

  return {
    enter(scope) {
      const world = {
        atlas,
        solids: createSolids(map, scope),
        effects: new Effects(scope, assets),
      };
      hero = populate(map, world, controls);
      const hud = scope.hud.add(new Hud(assets, hero));
      cutscene(scope, () => playToTheEnd(scope, hud));

      const { camera } = scope.engine;
      // Not `map.bounds`, which the offsets of the backdrops make larger than the level.
      const width = map.cells.width * map.tileWidth;
      const height = map.cells.height * map.tileHeight;
      camera.bounds = { x: 0, y: -HEADROOM, width, height: height + HEADROOM };
      cameraOffset.y = -LOOK_UP.inPlay;
      camera.follow(hero, {
        smoothing: 0.14,
        deadZone: { width: 8, height: 36 },
        offset: cameraOffset,
      });
    },

    update(dt) {
      const { distance, speed } = LOOK_AHEAD;
      cameraOffset.x = approach(cameraOffset.x, hero.facing * distance, speed * dt);
      if (controls.wasPressed('mute')) {
        const audio = hero.engine!.use(AudioPlugin);
        audio.muted = !audio.muted;
      }
    },
  };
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
