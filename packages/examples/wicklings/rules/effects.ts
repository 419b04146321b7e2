import { AnimatedSprite, AudioPlugin, Entity, ParticleEmitter, Sprite } from 'waggle-engine';
import { dissolved, tween, type Point } from 'waggle-engine';
import type { Assets, SoundName } from '../assets.js';
import { GOLD, WAX } from '../style.js';
import { Ring } from './ring.js';

/** The fewest steps between two sounds of a kind, so that a hundred deaths are not a hundred pops. */
const SOUND_GAP = 4;
const ASH_TIME = 0.35; // seconds
/** On Canvas 2D, sprites that are equally dissolved share a picture. */
const ASH_STAGES = 5;

/** What is seen and heard of a fight. It is state too, so it runs backward in a rewind. */
export class Effects extends Entity {
  /** How many blows should have shaken the camera, which is each player's own. */
  jolts = 0;
  private readonly assets: Assets;
  private readonly lastPlayed: Partial<Record<SoundName, number>> = {};
  private readonly sparks = this.add(
    new ParticleEmitter({
      looks: [WAX, GOLD, '#f5a623', '#f2672e'],
      life: [0.2, 0.5],
      speed: [20, 90],
      size: [1, 2],
      drag: 3,
      capacity: 250,
    }),
  );

  constructor(assets: Assets) {
    super();
    this.assets = assets;
  }

  play(name: SoundName): void {
    const engine = this.engine!;
    const { step } = engine.time;
    if (step < (this.lastPlayed[name] ?? -Infinity) + SOUND_GAP) return;
    this.lastPlayed[name] = step;
    engine.use(AudioPlugin).play(this.assets.sounds[name]!);
  }

  spark(at: Point, count: number): void {
    this.sparks.burst(count, at);
  }

  wave(at: Point, radius: number, color = GOLD): void {
    const ring = this.add(new Ring(at, radius / 4, color));
    ring.thickness = 2;
    tween(ring, { radius }, { duration: 0.1 + radius / 500, ease: 'quadOut' }).next(
      { alpha: 0 },
      { duration: 0.1, onEnd: () => ring.destroy() },
    );
  }

  fireball({ x, y }: Point, radius: number): void {
    const frames = this.assets.atlas.frames('fireball');
    const box = {
      x: x - radius,
      y: y - radius,
      width: radius * 2,
      height: radius * 2,
      alpha: 0.55,
    };
    const ball = this.add(
      new AnimatedSprite({ burst: { frames, frameTime: 0.045, mode: 'once' } }, box),
    );
    ball.onEnd(() => ball.destroy());
  }

  /** Leaves the sprite's likeness behind, to crumble. */
  crumble(sprite: Sprite): void {
    this.add(new Ash(sprite));
  }
}

class Ash extends Sprite {
  private readonly crumbling = dissolved();
  private age = 0;

  constructor({ frame, x, y, flipX }: Sprite) {
    super(frame, { x, y, flipX, depth: -1 });
    this.effects = [this.crumbling];
  }

  override update(dt: number): void {
    this.age += dt;
    this.y -= 10 * dt;
    if (this.age >= ASH_TIME) this.destroy();
    else this.crumbling.amount = Math.floor((this.age / ASH_TIME) * ASH_STAGES) / ASH_STAGES;
  }
}
