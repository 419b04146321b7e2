// What a floor asks of its heroes: to stand in a ring until it has filled.

import { AnimatedSprite, Entity, Light, Sprite, distance, type Point } from 'waggle-engine';
import { GOLD } from '../style.js';
import type { Floor } from './floor.js';
import { Pickup } from './pickup.js';
import { Ring } from './ring.js';

/** How much quicker a ring fills with both heroes in it. */
const TEAMWORK = 1.3;

/** It has no size, so its `x`, `y` is its middle. */
export abstract class Goal extends Entity {
  readonly ring: Ring;
  /** True while a hero stands in it. */
  isHeld = false;
  protected readonly floor: Floor;
  /** How long one hero needs. */
  private readonly seconds: number;

  constructor(floor: Floor, at: Point, radius: number, seconds: number) {
    super(at);
    this.floor = floor;
    this.seconds = seconds;
    this.ring = floor.dungeon.glow.add(new Ring(at, radius, GOLD));
    this.ring.progress = 0;
  }

  /** True while it wants a hero. */
  get isOpen(): boolean {
    return this.ring.visible;
  }

  override update(dt: number): void {
    const { ring } = this;
    const inside = this.floor.standing.filter(({ center }) => distance(center, this) < ring.radius);
    this.isHeld = this.isOpen && inside.length > 0;
    if (!this.isHeld) return;
    ring.progress += (dt / this.seconds) * (inside.length > 1 ? TEAMWORK : 1);
    if (ring.progress < 1) return;
    ring.visible = false;
    this.finish();
  }

  protected abstract finish(): void;
}

export class Brazier extends Goal {
  private readonly light = this.add(new Light({ y: -4, radius: 50, color: '#ffb866' }));
  private readonly fire: Sprite;

  constructor(floor: Floor, at: Point) {
    super(floor, at, 46, 14);
    const { atlas } = floor.run.assets;
    this.add(new Sprite(atlas.frame('brazier'), { x: -8, y: -8 }));
    const burn = { frames: atlas.frames('fire-') };
    this.fire = this.add(new AnimatedSprite({ burn }, { x: -7, y: -24, pivotY: 1 }));
  }

  override update(dt: number): void {
    super.update(dt);
    const { progress } = this.ring;
    this.fire.scaleX = this.fire.scaleY = this.isOpen ? progress * 0.7 : 1;
    this.light.radius = this.isOpen ? 50 + progress * 50 : 170;
  }

  protected finish(): void {
    const { floor } = this;
    const { effects } = floor.run;
    floor.horde.blast(this, 130, 8 * floor.level.toughness);
    floor.dungeon.glow.add(new Pickup(floor, 'heart', { x: this.x, y: this.y + 16 }));
    effects.spark(this, 50);
    effects.play('kindle');
    effects.jolts++;
  }
}

export class Stairs extends Goal {
  private readonly hatch: Sprite;

  constructor(floor: Floor, at: Point) {
    super(floor, at, 24, 1.2);
    this.depth = -1;
    this.ring.visible = false;
    const frame = floor.run.assets.atlas.frame('stairs-shut');
    this.hatch = this.add(new Sprite(frame, { x: -13, y: -13 }));
  }

  open(): void {
    this.ring.visible = true;
    this.hatch.frame = this.floor.run.assets.atlas.frame('stairs-open');
    this.add(new Light({ radius: 90, color: '#ffe9b0' }));
  }

  protected finish(): void {
    this.floor.run.descend();
  }
}
