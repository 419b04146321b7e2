import {
  ScenesPlugin,
  approach,
  separate,
  type Input,
  type Scene,
  type SceneScope,
} from 'waggle-engine';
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
export class Level implements Scene {
  private readonly game: Game;
  private world!: World;
  private hud!: Hud;

  constructor(game: Game) {
    this.game = game;
  }

  enter(scope: SceneScope): void {
    const { engine } = scope;
    const world = (this.world = new World(scope, this.game));
    populate(world);
    const buttons = { openBag: () => this.#openBag(), pause: () => this.#pause() };
    this.hud = scope.hud.add(new Hud(world, buttons));
    addTouchControls(engine, scope.signal);
    scope.on('blur', buttons.pause);
    engine.camera.follow(world.hero, {
      smoothing: 0.16,
      deadZone: { width: 8, height: 20 },
      offset: world.cameraOffset,
    });
  }

  update(dt: number, input: Input): void {
    const { cameraOffset, hero, solids, bats, game } = this.world;
    const { distance, speed } = LOOK_AHEAD;
    cameraOffset.x = approach(cameraOffset.x, hero.facing * distance, speed * dt);
    if (dt > 0) separate(solids, bats.children);

    this.hud.visible = hero.state !== 'watching';
    if (game.controls.wasPressed('bag')) this.#openBag();
    if (PAUSE_KEYS.some((code) => input.wasPressed(code))) this.#pause();
    const scenes = game.engine.use(ScenesPlugin);
    if (hero.state === 'fainted' && !scenes.changing) scenes.switch(new Level(game), { fade: 1.6 });
  }

  /** A speech or a menu takes the HUD's place until the next update. */
  cover(): void {
    this.hud.visible = false;
  }

  #openBag(): void {
    this.world.interrupt(bag(this.game, this.world.hero));
  }

  #pause(): void {
    this.world.interrupt(pauseMenu(this.game));
  }
}
