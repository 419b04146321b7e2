import { Entity, Light, Lighting, ParticleEmitter, Sprite } from 'waggle-engine';
import { distance, moveToward, type Point, type Random } from 'waggle-engine';
import type { Art } from './art.js';
import { Firefly } from './firefly.js';
import { Horde, type Moth } from './horde.js';
import { REACH } from './weapons.js';

export const NIGHT_LENGTH = 90; // seconds
const BITE_RANGE = 12; // pixels
const BITE_DAMAGE = 2;
/** How much more heat moths can take with each second of the night. */
const TOUGHENING = 0.02;
const KILLS_PER_DROP = 25;
/** Past this the oldest drop dries up, since each is a light. */
const MAX_DROPS = 40;
const MAGNET = { range: 70, speed: 220 };

/** One run: who burns, who bites, and the nectar that is left behind. */
export class Night extends Entity {
  elapsed = 0;
  kills = 0;
  level = 1;
  /** Drops gathered since the last upgrade. */
  nectar = 0;
  readonly firefly: Firefly;
  readonly horde: Horde;
  readonly drops = new Entity();
  private readonly art: Art;
  private readonly embers = new ParticleEmitter({
    looks: ['#fff3b0', '#ffb347', '#ff7a45'],
    life: [0.2, 0.6],
    size: [1.5, 3],
    capacity: 2000,
  });

  constructor(art: Art, random: Random, steer: () => Point, moths: number) {
    super({ name: 'night' });
    this.art = art;
    this.firefly = new Firefly(art, steer);
    this.horde = this.add(new Horde(art.moth, this.firefly, random, moths));
    // What comes after the lighting stays bright, and so it is what blooms.
    this.add(new Lighting({ ambient: '#5a5f8e', pixelSize: 4 }));
    this.add(this.drops);
    this.add(this.embers);
    this.add(this.firefly);
  }

  get nectarNeeded(): number {
    return 3 + this.level * 3;
  }

  override update(dt: number): void {
    this.elapsed += dt;
    this.horde.toughness += TOUGHENING * dt;
    const { x, y } = this.firefly;
    for (const moth of this.horde.moths) {
      const dx = moth.centerX - x;
      const dy = moth.centerY - y;
      if (dx * dx + dy * dy < REACH * REACH) this.#fight(moth, dx, dy, dt);
    }
    for (const drop of this.drops.children) this.#attract(drop, dt);
  }

  #fight(moth: Moth, dx: number, dy: number, dt: number): void {
    for (const weapon of this.firefly.weapons) moth.burn += weapon.heatAt(dx, dy) * dt;
    if (moth.burn >= this.horde.toughness) {
      this.embers.burst(4, moth.center);
      if (++this.kills % KILLS_PER_DROP === 0) this.#leaveDrop(moth);
      this.horde.sendBack(moth);
    } else if (dx * dx + dy * dy < BITE_RANGE * BITE_RANGE) {
      this.firefly.hurt(BITE_DAMAGE);
      this.horde.sendBack(moth);
    }
  }

  #leaveDrop({ centerX: x, centerY: y }: Moth): void {
    if (this.drops.children.length === MAX_DROPS) this.drops.children[0]!.destroy();
    const drop = this.drops.add(new Entity({ x, y }));
    drop.add(new Sprite(this.art.nectar, { x: -6, y: -6, width: 12, height: 12 }));
    drop.add(new Light({ radius: 36, color: '#2fbf90' }));
  }

  #attract(drop: Entity, dt: number): void {
    if (distance(drop, this.firefly) > MAGNET.range) return;
    if (!moveToward(drop, this.firefly, MAGNET.speed * dt)) return;
    drop.destroy();
    this.nectar++;
  }
}
