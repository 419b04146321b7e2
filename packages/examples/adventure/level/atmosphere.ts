import { Entity, Light, Lighting, ParticleEmitter, isPointInRectangle, tween } from 'waggle-engine';
import type { MapObject } from 'waggle-engine';
import type { Game } from '../game.js';
import { DARKNESS } from './effects.js';
import type { World } from './world.js';

const AMBIENT = { hills: '#f8f0f6', cave: '#2c2a4e', summit: '#7078c8' };
/** Pixels of sky above the map, for a tall screen. */
const HEADROOM = 600;

/** The light, the fireflies and the music, which change from the hills to the cave to the summit. */
export class Atmosphere extends Entity {
  private readonly game: Game;
  private readonly world: World | undefined;
  private readonly cave: MapObject;
  private readonly nightSky: Entity;
  private readonly lighting: Lighting;
  private readonly fireflies: ParticleEmitter;
  private place: keyof typeof AMBIENT;

  /** Without a `world` there are no shadows, and it stays dusk. */
  constructor(game: Game, world?: World) {
    super({ depth: DARKNESS });
    const { map } = game.assets;
    this.game = game;
    this.world = world;
    this.cave = map.object('cave');
    this.nightSky = map.layer('night');
    this.place = this.#findPlace();
    this.nightSky.visible = this.#isNight();
    this.#playMusic();

    // Not `map.bounds`, which the backdrops make larger than the level.
    const width = map.cells.width * map.tileWidth;
    const height = map.cells.height * map.tileHeight;
    game.engine.camera.bounds = { x: 0, y: -HEADROOM, width, height: height + HEADROOM };

    for (const { x, y, properties } of map.findObjects({ class: 'glow' })) {
      this.add(new Light({ x, y, radius: 72, color: String(properties.color), shadows: false }));
    }
    this.lighting = this.add(
      new Lighting({
        name: 'lighting',
        ambient: AMBIENT[this.place],
        world: world?.solids,
        ignore: (solid) => (solid as MapObject).class === 'plank',
        pixelSize: 1,
      }),
    );
    this.fireflies = this.add(
      new ParticleEmitter({
        looks: game.frames('firefly'),
        rate: 7,
        life: [2, 4],
        speed: [3, 12],
        capacity: 40,
      }),
    );
  }

  override update(): void {
    const { x, y, width, height } = this.game.engine.camera;
    Object.assign(this.fireflies, { x, y: y + height / 3, width, height: height / 2 });

    this.nightSky.visible = this.#isNight();
    const place = this.#findPlace();
    if (place === this.place) return;
    this.place = place;
    this.#playMusic();
    tween(this.lighting, { ambient: AMBIENT[place] }, { duration: 1.4 });
  }

  #findPlace(): keyof typeof AMBIENT {
    if (this.world && isPointInRectangle(this.world.hero.center, this.cave)) return 'cave';
    return this.#isNight() ? 'summit' : 'hills';
  }

  /** Night falls halfway through the cave, where no sky is seen. */
  #isNight(): boolean {
    return !!this.world && this.world.hero.x > this.cave.x + this.cave.width / 2;
  }

  #playMusic(): void {
    this.game.playMusic(this.place === 'cave' ? 'cave' : 'hills');
  }
}
