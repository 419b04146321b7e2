import { Entity, ParticleEmitter, tween } from 'waggle-engine';
import type { Game } from '../game.js';
import { isShakeOn } from '../menus/settings.js';
import { COLORS } from '../theme.js';
import type { Explorer } from './explorer.js';

/** How things look, sound and feel when they happen. Nothing here changes who wins. */
export class Effects extends Entity {
  private readonly game: Game;
  private readonly explorer: Explorer;
  private readonly dust = this.add(
    new ParticleEmitter({ looks: [COLORS.paleStone], size: [2, 3], life: 0.35, speed: [8, 30] }),
  );
  private readonly slime = this.add(
    new ParticleEmitter({
      looks: [COLORS.slime, COLORS.paleSlime],
      size: [3, 5],
      life: [0.3, 0.6],
      speed: [60, 170],
      gravity: { y: 400 },
    }),
  );
  private readonly gold: ParticleEmitter;

  constructor(game: Game, explorer: Explorer) {
    super({ name: 'effects' });
    this.game = game;
    this.explorer = explorer;
    const looks = [...game.assets.atlas.frames('sparkle'), COLORS.gold];
    this.gold = this.add(
      new ParticleEmitter({ looks, life: [0.6, 1.3], speed: [60, 280], drag: 2.5 }),
    );
    // A foot comes down in every second frame of the walk.
    explorer.onFrame((index) => {
      if (index % 2 === 1) this.#footstep();
    });
  }

  hit(): void {
    this.game.audio.play(this.game.assets.hitSound);
    this.#burst(this.slime, 16);
    this.#shake(5, 0.25);
  }

  pickUp(): void {
    this.game.audio.play(this.game.assets.pickupSound);
    this.#burst(this.gold, 30);
  }

  win(): void {
    this.game.audio.play(this.game.assets.winSound);
    this.#burst(this.gold, 140);
  }

  lose(): void {
    this.game.audio.play(this.game.assets.loseSound);
    this.#burst(this.slime, 60);
    this.#shake(9, 0.5);
    tween(this.explorer, { rotation: -Math.PI / 2 }, { duration: 0.5, ease: 'bounceOut' });
  }

  #footstep(): void {
    const { centerX, y, height } = this.explorer;
    this.game.audio.play(this.game.assets.stepSound);
    this.dust.burst(4, { x: centerX, y: y + height });
  }

  #burst(emitter: ParticleEmitter, count: number): void {
    emitter.burst(count, { x: this.explorer.centerX, y: this.explorer.centerY });
  }

  #shake(pixels: number, seconds: number): void {
    const { engine, pads } = this.game;
    if (!isShakeOn(this.game)) return;
    engine.camera.shake(pixels, seconds);
    pads.rumble({ duration: seconds, strong: 0.6 });
  }
}
