import {
  Entity,
  ParticleEmitter,
  angleTo,
  distance,
  every,
  flash,
  hitTestCircle,
  hitTestRectangle,
  moveToward,
  type Point,
} from 'waggle-engine';
import type { Art } from './art.js';
import { Body } from './body.js';
import type { Controls } from './controls.js';
import { Enemy, KINDS, type Kind } from './enemy.js';
import { FLOOR } from './floor.js';
import { Ship } from './ship.js';

const RELOAD = 0.16; // seconds
const SHOT_SPEED = 560; // pixels a second
const PUSH_SPEED = 60;
const AUTO_AIM_RANGE = 240; // pixels

class Shot extends Body {
  override update(dt: number): void {
    this.advance(SHOT_SPEED * dt);
  }
}

/** The fight: who shoots, who is hit, and what it scores. */
export class Arena extends Entity {
  score = 0;
  readonly ship: Ship;
  private readonly art: Art;
  private readonly sparks = this.add(
    new ParticleEmitter({
      looks: ['#fff', '#ffc83d', '#ff5fa2'],
      life: [0.2, 0.7],
      speed: [60, 260],
      drag: 3,
      depth: 1,
    }),
  );

  constructor(art: Art, controls: Controls) {
    super({ name: 'arena' });
    this.art = art;
    this.ship = this.add(new Ship(art.ship, controls));
    every(this.ship, RELOAD, () => this.#shoot());
  }

  get enemies(): Enemy[] {
    return this.children.filter((child) => child instanceof Enemy);
  }

  spawn(kind: Kind, at: Point): Enemy {
    return this.add(new Enemy(this.art, kind, at, this.ship));
  }

  override update(dt: number): void {
    const { enemies } = this;
    for (const shot of this.children.filter((child) => child instanceof Shot)) {
      const struck = enemies.find((enemy) => enemy.active && hitTestCircle(shot, enemy));
      if (struck) this.#damage(struck);
      if (struck || !hitTestRectangle(shot, FLOOR)) shot.destroy();
    }
    for (const enemy of enemies) {
      // Without a push, a pack that chases one ship merges into a single dot.
      const crowding = enemies.find((other) => other !== enemy && hitTestCircle(other, enemy));
      if (crowding) moveToward(enemy, crowding, -PUSH_SPEED * dt);
      if (enemy.active && hitTestCircle(enemy, this.ship)) this.#ram(enemy);
    }
  }

  #shoot(): void {
    const target = this.#target();
    if (!target) return;
    const shot = this.add(new Shot(this.art.shot, 7, this.ship.center));
    shot.rotation = this.ship.rotation = angleTo(this.ship.center, target);
    shot.advance(this.ship.radius);
  }

  /** Where the player presses, or else the nearest enemy in range. */
  #target(): Point | undefined {
    const { pointer } = this.engine!.input;
    if (pointer.isPressed()) return { x: pointer.worldX, y: pointer.worldY };
    const from = this.ship.center;
    return this.enemies
      .filter((enemy) => enemy.active && distance(from, enemy.center) < AUTO_AIM_RANGE)
      .map((enemy) => enemy.center)
      .sort((a, b) => distance(from, a) - distance(from, b))[0];
  }

  #damage(enemy: Enemy): void {
    flash(enemy);
    if (--enemy.health > 0) return;
    this.score += KINDS[enemy.kind].points;
    if (enemy.kind === 'brute') {
      for (const side of [-20, 20])
        this.spawn('dart', { x: enemy.centerX + side, y: enemy.centerY });
    }
    this.#explode(enemy);
  }

  #ram(enemy: Enemy): void {
    if (this.ship.destroyed || !this.ship.hurt()) return;
    this.engine!.camera.shake(8, 0.3);
    this.#explode(enemy);
    if (this.ship.lives === 0) this.#explode(this.ship);
  }

  #explode(body: Body): void {
    this.sparks.burst(body.radius * 2, body.center);
    body.destroy();
  }
}
