import { AnimatedSprite, Entity, Light, tween } from 'waggle-engine';
import { Ball } from './ball.js';
import { risingSparks } from './effects.js';
import type { Hero } from './hero.js';
import type { World } from './world.js';

/** Seconds between throws while the button is held. */
const THROW_INTERVAL = 0.34;
/** Pixels a second. */
const THROWS = { ahead: { x: 230, y: -70 }, lob: { x: 120, y: -270 } };

/** The hero's light and weapon, from when Old Tawny hands it over. */
export class Torch extends Entity {
  private readonly hero: Hero;
  private readonly world: World;
  private readonly stick: Entity;
  private sinceThrow = Infinity;
  private isAsked = false;

  constructor(hero: Hero, world: World) {
    // The light shines from within the hero's box, which no wall can enter.
    super({ name: 'torch', x: hero.width / 2, y: 3, visible: false });
    this.hero = hero;
    this.world = world;

    const burn = { frames: world.game.frames('torch') };
    this.stick = this.add(new AnimatedSprite({ burn }, { y: -7, pivotY: 1 }));
    this.stick.add(risingSparks({ x: 3, y: 2, width: 3, rate: 7 }));

    const flame = this.add(new Light({ radius: 170, color: '#ffbe70' }));
    tween(flame, { radius: 160, alpha: 0.9 }, { duration: 0.17, yoyo: true, repeat: Infinity });
    // Rock lies in its own shadow, so a second light shows its face.
    this.add(new Light({ radius: 100, color: '#e09a68', alpha: 0.7, shadows: false }));
  }

  override update(dt: number): void {
    const { controls, progress } = this.world.game;
    this.visible = progress.hasFound('torch');
    this.stick.centerX = this.hero.facing * 10;
    if (!this.visible || this.hero.state !== 'playing') return;

    this.sinceThrow += dt;
    // A tap that comes too soon is kept for the next chance.
    this.isAsked ||= controls.wasPressed('throw');
    if (this.sinceThrow < THROW_INTERVAL) return;
    if (this.isAsked || controls.isPressed('throw')) this.#throw(controls.value('up') > 0.5);
  }

  #throw(isLob: boolean): void {
    const { facing, center, velocity } = this.hero;
    const { x, y } = isLob ? THROWS.lob : THROWS.ahead;
    const flight = { x: facing * x + velocity.x / 2, y };
    this.world.scope.stage.add(new Ball('spark', center, flight, this.world));
    this.world.game.play('throw');
    tween(this.stick, { rotation: facing }, { duration: 0.08, yoyo: true });
    this.sinceThrow = 0;
    this.isAsked = false;
  }
}
