import { CollisionWorld, Entity, ScenesPlugin } from 'waggle-engine';
import type { Rect, Scene, SceneScope } from 'waggle-engine';
import type { Game } from '../game.js';
import { Atmosphere } from './atmosphere.js';
import { Effects } from './effects.js';
import { Hero } from './hero.js';
import { News } from './news.js';

/** What everything in one visit to the level shares. */
export class World {
  readonly scope: SceneScope;
  readonly game: Game;
  readonly solids = new CollisionWorld<Rect>();
  readonly effects: Effects;
  readonly atmosphere: Atmosphere;
  readonly news: News;
  readonly hero: Hero;
  /** The parent of all bats, which keep apart as a crowd. */
  readonly bats: Entity;
  /** From the hero to the middle of the view, in pixels. */
  readonly cameraOffset = { x: 0, y: -30 };

  constructor(scope: SceneScope, game: Game) {
    this.scope = scope;
    this.game = game;
    const { map } = game.assets;
    map.objectLayer('Solids').makeSolid(this.solids, { signal: scope.signal });

    // A save may name a campfire that the map no longer has.
    const [campfire = map.object('start')] = map.findObjects({ name: game.progress.campfire });
    this.hero = scope.stage.add(new Hero(campfire, this));
    this.bats = scope.stage.add(new Entity());
    this.atmosphere = scope.stage.add(new Atmosphere(game, this));
    this.effects = new Effects(scope);
    this.news = scope.hud.add(new News(game));
  }

  /** Holds the level under a speech or a menu. False if something else has just done so. */
  interrupt(scene: Scene): boolean {
    const scenes = this.game.engine.use(ScenesPlugin);
    const isFree =
      scenes.current === this.scope && !scenes.changing && this.hero.state === 'playing';
    if (isFree) scenes.push(scene);
    return isFree;
  }
}
