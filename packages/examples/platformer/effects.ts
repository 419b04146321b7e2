import { AudioPlugin, ParticleEmitter } from 'waggle-engine';
import type { Entity, Point, SceneScope, ParticleEmitterOptions } from 'waggle-engine';
import type { Assets, SoundName } from './assets.js';

const UP = -Math.PI / 2;

type Particles = 'dust' | 'sparkle' | 'splash' | 'confetti';

/** Sounds and particles. Nothing here changes how the game goes. */
export class Effects {
  private readonly scope: SceneScope;
  private readonly sounds: Assets['sounds'];
  private readonly emitters: Record<Particles, ParticleEmitter>;

  constructor(scope: SceneScope, { atlas, sounds }: Assets) {
    this.scope = scope;
    this.sounds = sounds;
    const emitter = (name: string, options: ParticleEmitterOptions): ParticleEmitter =>
      scope.stage.add(new ParticleEmitter({ name, capacity: 120, ...options }));

    this.emitters = {
      dust: emitter('dust', {
        looks: ['#fff8e7', '#e9dcc0'],
        size: [2, 3],
        life: [0.2, 0.4],
        speed: [15, 45],
        angle: [-Math.PI, 0],
        drag: 4,
      }),
      sparkle: emitter('sparkle', {
        looks: atlas.frames('sparkle'),
        life: [0.25, 0.45],
        speed: [30, 70],
        drag: 4,
        endAlpha: 0.6,
      }),
      splash: emitter('splash', {
        looks: ['#ffffff', '#a8e8f0'],
        size: [2, 3],
        life: [0.4, 0.6],
        speed: [70, 150],
        angle: [UP - 0.5, UP + 0.5],
        gravity: { y: 500 },
      }),
      confetti: emitter('confetti', {
        looks: ['#ffd84a', '#e8483f', '#fff8e7', '#7fd455', '#ff9d8a'],
        size: [2, 3],
        life: [1, 1.8],
        speed: [60, 220],
        angle: [UP - 0.9, UP + 0.9],
        gravity: { y: 200 },
        drag: 1.5,
        endAlpha: 0.7,
      }),
    };
  }

  play(sound: SoundName): void {
    this.scope.engine.use(AudioPlugin).play(this.sounds[sound]);
  }

  burst(kind: Particles, count: number, at: Point): void {
    this.emitters[kind].burst(count, at);
  }

  shake(strength: number): void {
    this.scope.engine.camera.shake(strength, 0.25);
  }
}

export function middleOf({ centerX, centerY }: Entity): Point {
  return { x: centerX, y: centerY };
}

export function feetOf({ centerX, y, height }: Entity): Point {
  return { x: centerX, y: y + height };
}
