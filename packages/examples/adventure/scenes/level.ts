import { ScenesPlugin, approach, defineScene, separate, type Scene } from 'waggle-engine';
import { PAUSE_KEYS, addTouchControls } from '../controls.js';
import type { Game } from '../game.js';
import { Hud } from '../level/hud.js';
import { populate } from '../level/populate.js';
import { World } from '../level/world.js';
import { bag } from './bag.js';
import { pauseMenu } from './menus.js';

/** The camera looks this many pixels ahead of the hero, and swings over at this many a second. */
const LOOK_AHEAD = { distance: 28, speed: 60 };

/** The whole valley, from the last campfire on. */
export function level(game: Game): Scene {
  const { engine, controls } = game;
  let world: World;
  let hud: Hud;

  const openBag = (): boolean => world.interrupt(bag(game, world.hero));
  const pause = (): boolean => world.interrupt(pauseMenu(game));

  return defineScene({
    enter(scope) {
      world = new World(scope, game);
      populate(world);
      hud = scope.hud.add(new Hud(world, { openBag, pause }));
      addTouchControls(engine, scope.signal);
      scope.on('blur', pause);
      engine.camera.follow(world.hero, {
        smoothing: 0.16,
        deadZone: { width: 8, height: 20 },
        offset: world.cameraOffset,
      });
    },

    update(dt, input) {
      const { cameraOffset, hero, solids, bats } = world;
      cameraOffset.x = approach(
        cameraOffset.x,
        hero.facing * LOOK_AHEAD.distance,
        LOOK_AHEAD.speed * dt,
      );
      if (dt > 0) separate(solids, bats.children);

      hud.visible = hero.state !== 'watching';
      if (controls.wasPressed('bag')) openBag();
      if (PAUSE_KEYS.some((code) => input.wasPressed(code))) pause();
      if (hero.state === 'fainted' && !engine.use(ScenesPlugin).changing) {
        engine.use(ScenesPlugin).switch(level(game), { fade: 1.6 });
      }
    },

    // A speech or a menu takes its place until the next update.
    cover: () => void (hud.visible = false),
  });
}
