import { ParticleEmitter } from 'waggle-engine';
import type { ParticleEmitterOptions, Point, SceneScope } from 'waggle-engine';

/** The depth of the darkness, and of what shines through it. */
export const DARKNESS = 10;
export const GLOWING = 11;

const FIRE = ['#fff3b8', '#ffc65c', '#ff8a3d'];

const BURSTS = {
  dust: {
    looks: ['#e6c9b8', '#a98fa8'],
    life: [0.2, 0.4],
    speed: [15, 40],
    angle: [-Math.PI, 0],
    depth: 2,
  },
  sparks: { looks: FIRE, life: [0.3, 0.7], speed: [40, 150], gravity: { y: 120 } },
  gloom: {
    looks: ['#e79bff', '#9a55d6', '#54308c'],
    life: [0.4, 0.9],
    speed: [30, 120],
    gravity: { y: -50 },
  },
} satisfies Record<string, ParticleEmitterOptions>;

/** Bursts of particles. Nothing here changes how the game goes. */
export class Effects {
  private readonly emitters = new Map<string, ParticleEmitter>();

  constructor({ stage }: SceneScope) {
    for (const [kind, options] of Object.entries(BURSTS)) {
      const emitter = new ParticleEmitter({ size: [1, 3], drag: 3, depth: GLOWING, ...options });
      this.emitters.set(kind, stage.add(emitter));
    }
  }

  burst(kind: keyof typeof BURSTS, count: number, at: Point): void {
    this.emitters.get(kind)!.burst(count, at);
  }
}

/** What drifts up from any flame. */
export function risingSparks(options: ParticleEmitterOptions): ParticleEmitter {
  const drift: ParticleEmitterOptions = { life: [0.5, 1.3], speed: [4, 14], gravity: { y: -36 } };
  return new ParticleEmitter({ looks: FIRE, size: 1, capacity: 120, ...drift, ...options });
}
